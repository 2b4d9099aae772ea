//! The four bundles: their names, where they are installed, and what is in them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::info;
use crate::workspace::{APP, remove, replace};

const ICON_PNG: &[u8] = include_bytes!("../../../standalone/assets/icon.png");

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Bundle {
    App,
    Clap,
    Vst3,
    AudioUnit,
}

impl Bundle {
    pub(crate) const ALL: [Self; 4] = [Self::App, Self::Clap, Self::Vst3, Self::AudioUnit];
    pub(crate) const PLUGINS: [Self; 3] = [Self::Clap, Self::Vst3, Self::AudioUnit];

    fn extension(self) -> &'static str {
        match self {
            Self::App => "app",
            Self::Clap => "clap",
            Self::Vst3 => "vst3",
            Self::AudioUnit => "component",
        }
    }

    pub(crate) fn name(self) -> String {
        format!("{}.{}", info::NAME, self.extension())
    }

    /// macOS knows an upgrade, and the app's permissions, by this. It never changes.
    pub(super) fn identifier(self) -> String {
        format!("org.chordcentration.{}", self.extension())
    }

    /// Where it is installed, under the disk's root or a home folder.
    pub(crate) fn destination(self) -> &'static str {
        match self {
            Self::App => "Applications",
            Self::Clap => "Library/Audio/Plug-Ins/CLAP",
            Self::Vst3 => "Library/Audio/Plug-Ins/VST3",
            Self::AudioUnit => "Library/Audio/Plug-Ins/Components",
        }
    }

    /// Makes it anew in `folder`, around `program`, and returns its path.
    pub(super) fn lay_out(self, program: &Path, folder: &Path) -> Result<PathBuf> {
        let bundle = folder.join(self.name());
        let contents = bundle.join("Contents");
        remove(&bundle)?;
        let (kind, executable, own_keys) = match self {
            Self::App => ("APPL", APP, info::app()),
            Self::Clap | Self::Vst3 => ("BNDL", info::NAME, info::Keys::new()),
            Self::AudioUnit => ("BNDL", info::NAME, info::audio_unit()),
        };
        replace(program, &contents.join("MacOS").join(executable))?;
        let mut keys = info::common(&self.identifier(), kind, executable);
        keys.extend(own_keys);
        plist::to_file_xml(contents.join("Info.plist"), &keys)?;
        fs::write(contents.join("PkgInfo"), format!("{kind}????"))?;
        fs::create_dir(contents.join("Resources"))?;
        if self == Self::App {
            fs::write(contents.join("Resources").join(info::ICON_FILE), icns())?;
        }
        Ok(bundle)
    }
}

/// An icon file with one entry, of the kind that holds a PNG of 256 by 256. Each length counts its
/// own header.
fn icns() -> Vec<u8> {
    let tagged = |tag: &[u8], body: &[u8]| {
        let length = 8 + body.len() as u32;
        [tag, &length.to_be_bytes(), body].concat()
    };
    tagged(b"icns", &tagged(b"ic08", ICON_PNG))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::{Value, json};
    use tempfile::TempDir;

    use super::*;

    struct LaidOut {
        scratch: TempDir,
        contents: PathBuf,
        info: Value,
    }

    fn lay_out(bundle: Bundle) -> LaidOut {
        let scratch = tempfile::tempdir().unwrap();
        let program = scratch.path().join("program");
        fs::write(&program, "code").unwrap();
        let path = bundle.lay_out(&program, scratch.path()).unwrap();
        let contents = path.join("Contents");
        let info = plist::from_file(contents.join("Info.plist")).unwrap();
        LaidOut {
            scratch,
            contents,
            info,
        }
    }

    fn files(folder: &Path) -> BTreeSet<PathBuf> {
        let paths = folder.read_dir().unwrap().map(|it| it.unwrap().path());
        let inside = |path: PathBuf| match path.is_dir() {
            true => files(&path),
            false => [path].into(),
        };
        paths.flat_map(inside).collect()
    }

    #[test]
    fn each_bundle_has_the_layout_and_the_identifier_that_macos_knows_it_by() {
        let plugin = &["MacOS/Chordcentration"][..];
        let app = &["MacOS/chordcentration", "Resources/icon.icns"][..];
        for (bundle, extension, kind, own_files) in [
            (Bundle::App, "app", "APPL", app),
            (Bundle::Clap, "clap", "BNDL", plugin),
            (Bundle::Vst3, "vst3", "BNDL", plugin),
            (Bundle::AudioUnit, "component", "BNDL", plugin),
        ] {
            let it = lay_out(bundle);
            let contents = format!("Chordcentration.{extension}/Contents");
            let contents = it.scratch.path().join(contents);
            let expected = ["Info.plist", "PkgInfo"].iter().chain(own_files);
            let expected = expected.map(|file| contents.join(file));
            assert_eq!(files(&contents), expected.collect());

            let read = |path: &str| fs::read_to_string(contents.join(path)).unwrap();
            let executable = it.info["CFBundleExecutable"].as_str().unwrap();
            assert_eq!(read(&format!("MacOS/{executable}")), "code");
            assert_eq!(read("PkgInfo"), format!("{kind}????"));
            assert_eq!(it.info["CFBundlePackageType"], kind);
            let identifier = format!("org.chordcentration.{extension}");
            assert_eq!(it.info["CFBundleIdentifier"], identifier);
        }
    }

    #[test]
    fn every_bundle_states_its_version_and_the_oldest_macos() {
        for bundle in Bundle::ALL {
            let info = lay_out(bundle).info;
            assert_eq!(info["LSMinimumSystemVersion"], "14.2");
            for key in ["CFBundleVersion", "CFBundleShortVersionString"] {
                assert_eq!(info[key], env!("CARGO_PKG_VERSION"));
            }
            assert_eq!(info["NSHighResolutionCapable"], true);
        }
    }

    #[test]
    fn the_audio_unit_is_an_instrument_with_the_codes_that_projects_hold() {
        let info = lay_out(Bundle::AudioUnit).info;
        let [unit] = &info["AudioComponents"].as_array().unwrap()[..] else {
            panic!("not one unit: {info}");
        };
        let codes = ["type", "subtype", "manufacturer"].map(|key| &unit[key]);
        assert_eq!(codes, ["aumu", "Chcn", "Chrd"]);
        assert_eq!(unit["factoryFunction"], "GetPluginFactoryAUV2");
        assert_eq!(unit["name"], "Chordcentration: Chordcentration");

        let [_, major, minor, patch] = (unit["version"].as_u64().unwrap() as u32).to_be_bytes();
        assert_eq!(format!("{major}.{minor}.{patch}"), info["CFBundleVersion"]);
        // It reads and writes the data folder, so it must not say that it needs nothing.
        assert_eq!(unit.get("sandboxSafe"), None);
        let files = &unit["resourceUsage"]["temporary-exception.files.all.read-write"];
        assert_eq!(files, true);
        for other in [Bundle::App, Bundle::Clap, Bundle::Vst3] {
            assert_eq!(lay_out(other).info.get("AudioComponents"), None);
        }
    }

    #[test]
    fn the_app_owns_the_type_that_it_declares_for_hand_ins() {
        let info = lay_out(Bundle::App).info;
        let declared = &info["UTExportedTypeDeclarations"][0];
        let extensions = &declared["UTTypeTagSpecification"]["public.filename-extension"];
        assert_eq!(*extensions, json!(["handin"]));
        let opened = &info["CFBundleDocumentTypes"][0];
        assert_eq!(
            opened["LSItemContentTypes"],
            json!([declared["UTTypeIdentifier"].as_str().unwrap()])
        );
        assert_eq!(opened["LSHandlerRank"], "Owner");
    }

    #[test]
    fn the_app_says_what_it_wants_a_microphone_for() {
        let reason = &lay_out(Bundle::App).info["NSMicrophoneUsageDescription"];
        assert!(reason.as_str().unwrap().contains("sing"), "{reason}");
    }

    #[test]
    fn the_apps_icon_is_a_picture_of_the_size_that_its_entry_says() {
        let it = lay_out(Bundle::App);
        let name = it.info["CFBundleIconFile"].as_str().unwrap();
        let icon = fs::read(it.contents.join("Resources").join(name)).unwrap();
        let number = |at: usize| u32::from_be_bytes(icon[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((&icon[..4], number(4)), (&b"icns"[..], icon.len()));
        assert_eq!((&icon[8..12], number(12)), (&b"ic08"[..], icon.len() - 8));
        assert_eq!(&icon[17..20], b"PNG");
        assert_eq!([number(32), number(36)], [256, 256]);
    }

    #[test]
    fn nothing_of_an_earlier_bundle_is_left_to_break_the_signature() {
        let it = lay_out(Bundle::Vst3);
        let (folder, before) = (it.scratch.path(), files(&it.contents));
        fs::write(it.contents.join("stale"), "").unwrap();
        (Bundle::Vst3.lay_out(&folder.join("program"), folder)).unwrap();
        assert_eq!(files(&it.contents), before);
    }
}
