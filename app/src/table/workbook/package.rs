//! The zip archive of XML parts that an `.xlsx` or `.ods` file is.

use std::io::{self, Cursor, Read};

use itertools::Itertools;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::limits::{Allowance, at_most};
use crate::table::error::{Error, unreadable};

const UNPACKED_BYTES: usize = 30_000_000;
const PART_LIMIT: usize = 20_000;
const DEPTH_LIMIT: usize = 1_000;

pub(super) struct Package<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    names: Vec<String>,
    /// Several sheets can name one part, so each reading counts.
    bytes: Allowance<UNPACKED_BYTES>,
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        at_most(PART_LIMIT, zip.len())?;
        let (mut names, mut total) = (Vec::new(), 0);
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(unreadable)?;
            names.push(normalised(&part.name().map_err(unreadable)?));
            // The size that a part states may be untrue.
            let mut part = part.take((UNPACKED_BYTES - total) as u64 + 1);
            total += io::copy(&mut part, &mut io::sink()).map_err(unreadable)? as usize;
            at_most(UNPACKED_BYTES, total)?;
        }
        let bytes = Allowance::default();
        Ok(Self { zip, names, bytes })
    }

    /// The parts with this name, in any folder.
    pub(super) fn find_all(&self, name: &str) -> Vec<usize> {
        let (name, names) = (normalised(name), self.names.iter());
        names.positions(|it| it.ends_with(&name)).collect()
    }

    /// The outermost of them.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        (self.find_all(name).into_iter()).min_by_key(|&it| self.names[it].len())
    }

    /// Calls `visit` for each tag and text of a part. An empty element has a start and an end.
    pub(super) fn walk(
        &mut self,
        part: usize,
        mut visit: impl FnMut(Event<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut xml = String::new();
        let mut file = self.zip.by_index(part).map_err(unreadable)?;
        let size = file.read_to_string(&mut xml).map_err(unreadable)?;
        self.bytes.spend(size)?;
        let mut reader = quick_xml::Reader::from_str(&xml);
        let mut depth = 0;
        loop {
            let event = reader.read_event().map_err(unreadable)?;
            match &event {
                Event::Eof => return Ok(()),
                Event::Start(_) if depth == DEPTH_LIMIT => return Err(Error::LargeWorkbook),
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                Event::Empty(tag) => {
                    visit(Event::Start(tag.borrow()))?;
                    visit(Event::End(tag.to_end()))?;
                    continue;
                }
                _ => {}
            }
            visit(event)?;
        }
    }

    /// Calls `visit` for each opening tag, with its name.
    pub(super) fn tags(
        &mut self,
        part: usize,
        mut visit: impl FnMut(&str, &BytesStart<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.walk(part, |event| match event {
            Event::Start(tag) => visit(tag.local_name().as_ref(), &tag),
            _ => Ok(()),
        })
    }
}

/// With a slash before it, so that one name ends another only at a folder.
fn normalised(name: &str) -> String {
    let name = name.replace('\\', "/").to_ascii_lowercase();
    format!("/{}", name.trim_start_matches(['.', '/']))
}

/// An attribute's value, whatever its prefix.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|it| it.key.local_name().as_ref() == name)?;
    let value = found.normalized_value(XmlVersion::Implicit1_0).ok()?;
    Some(value.into_owned())
}

pub(super) fn count(tag: &BytesStart<'_>, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}
