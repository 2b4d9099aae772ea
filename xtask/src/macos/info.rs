//! What each bundle's `Info.plist` says.

use serde_json::{Map, Value, json};

use super::system::OLDEST_VERSION;

pub(super) const NAME: &str = "Chordcentration";
pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");
pub(super) const ICON_FILE: &str = "icon.icns";

const HAND_IN_TYPE: &str = "org.chordcentration.hand-in";

pub(super) type Keys = Map<String, Value>;

pub(super) fn common(identifier: &str, kind: &str, executable: &str) -> Keys {
    keys(json!({
        "CFBundleDevelopmentRegion": "en",
        "CFBundleExecutable": executable,
        "CFBundleIdentifier": identifier,
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleName": NAME,
        "CFBundlePackageType": kind,
        "CFBundleShortVersionString": VERSION,
        "CFBundleSignature": "????",
        "CFBundleVersion": VERSION,
        "LSMinimumSystemVersion": OLDEST_VERSION,
        "NSHighResolutionCapable": true,
    }))
}

pub(super) fn app() -> Keys {
    keys(json!({
        "CFBundleIconFile": ICON_FILE,
        "LSApplicationCategoryType": "public.app-category.education",
        // macOS shows this when it asks, and ends a program that opens a microphone without it.
        "NSMicrophoneUsageDescription": "To hear the answers that you sing or clap. Nothing is recorded.",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Chordcentration hand-in",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [HAND_IN_TYPE],
            },
            // Many programs use TOML, so this is only an offer under Open With.
            {
                "CFBundleTypeName": "Chordcentration assignment",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Alternate",
                "CFBundleTypeExtensions": ["toml"],
            },
        ],
        "UTExportedTypeDeclarations": [{
            "UTTypeIdentifier": HAND_IN_TYPE,
            "UTTypeDescription": "Chordcentration hand-in",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": { "public.filename-extension": ["handin"] },
        }],
    }))
}

pub(super) fn audio_unit() -> Keys {
    keys(json!({
        "AudioComponents": [{
            // A project finds its instrument by these three codes. They never change.
            "type": "aumu",
            "subtype": "Chcn",
            "manufacturer": "Chrd",
            // Hosts split this into the maker and the instrument.
            "name": format!("{NAME}: {NAME}"),
            "description": "An ear trainer with a SID-style synth and three games",
            "factoryFunction": "GetPluginFactoryAUV2",
            "version": packed_version(),
            "tags": ["Synthesizer"],
            // Progress is kept in the data folder, which a host's sandbox would close.
            "resourceUsage": { "temporary-exception.files.all.read-write": true },
        }],
    }))
}

/// A byte for each part. Logic checks a unit again when this changes.
fn packed_version() -> u32 {
    let parts = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ];
    let [major, minor, patch] = parts.map(|it| it.parse().expect("a part of at most 255"));
    u32::from_be_bytes([0, major, minor, patch])
}

fn keys(object: Value) -> Keys {
    match object {
        Value::Object(keys) => keys,
        _ => unreachable!("each is written as an object"),
    }
}
