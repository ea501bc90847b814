//! Two volumes of a series, made in memory: `cargo run --release --example book FOLDER`.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use hapax::{Book, BookOrder};

const ORDER: &str = r#"
title = "Skyscrapers for the Train"
page = "6x9in"
pages = 32
puzzles = [
  { genre = "skyscrapers", size = 5, tier = "easy", count = 2 },
  { genre = "skyscrapers", size = 6, tier = "medium", count = 1 },
]
"#;

fn volume(number: usize, earlier: &[Book]) -> hapax::Result<Book> {
    let used = earlier.iter().flat_map(Book::puzzles).map(|record| record.id());
    ORDER.parse::<BookOrder>()?.with("volume", &number.to_string())?.avoiding(used).make()
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder for the books")?);
    fs::create_dir_all(&folder)?;
    let mut series = Vec::new();
    for number in 1..=2 {
        let book = volume(number, &series)?;
        fs::write(folder.join(format!("volume-{number}.pdf")), book.to_pdf()?)?;
        fs::write(folder.join(format!("volume-{number}.cover.pdf")), book.cover()?)?;
        fs::write(folder.join(format!("volume-{number}.jsonl")), book.to_records())?;
        println!(
            "volume {number}: {} puzzles on {} pages",
            book.puzzles().count(),
            book.page_count()
        );
        series.push(book);
    }
    Ok(())
}
