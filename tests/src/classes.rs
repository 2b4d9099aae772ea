//! Classes on the disk, dated by the real clock.

use std::path::Path;

use app::classroom::{Class, Error};
use app::platform::{Platform, on_disk};

pub fn open_class(folder: impl AsRef<Path>) -> Result<Class, Error> {
    Class::open(&on_disk(folder), &Platform::native().clock)
}

pub fn open_or_create_class(folder: impl AsRef<Path>, name: &str) -> Result<Class, Error> {
    Class::open_or_create(&on_disk(folder), name, &Platform::native().clock)
}
