//! Each gadget alone, with all its fillings listed. Whole boards go to the counters in `tests/reduce.rs`.

mod fillings;
mod gadgets;
mod reading;
