//! Work that is kept from one setting of a book to the next. Nothing on a page depends on whether it was.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use crate::print::hint::Hint;
use crate::print::photo::Photo;
use crate::print::samples::Samples;
use crate::{Id, Result};

#[derive(Debug, Default)]
pub(super) struct Memo {
    pub samples: Samples,
    pub hints: Cache<Id, Hint>,
    pub photos: Cache<PathBuf, Arc<Photo>>,
}

#[derive(Debug)]
pub(super) struct Cache<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn get(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<V> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = known().get(&key) {
            return Ok(value.clone());
        }
        let value = make()?;
        known().insert(key, value.clone());
        Ok(value)
    }
}
