//! Pictures, pages and books.
