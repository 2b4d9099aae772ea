//! Signs and notarises with the credentials in the environment. With none, it signs ad hoc, which
//! Apple silicon needs before it will run anything.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use super::bundle::Bundle;
use crate::workspace::Run;

/// The hardened runtime gives the app only silence from a microphone without these. A plugin has
/// its host's.
const APP_ENTITLEMENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/macos/app.entitlements");

/// The names of two certificates in the keychain.
const IDENTITIES: [&str; 2] = [
    "CHORDCENTRATION_MACOS_APP_IDENTITY",
    "CHORDCENTRATION_MACOS_INSTALLER_IDENTITY",
];
/// An App Store Connect key: its file, its id and its issuer.
const NOTARY: [&str; 3] = [
    "CHORDCENTRATION_NOTARY_KEY",
    "CHORDCENTRATION_NOTARY_KEY_ID",
    "CHORDCENTRATION_NOTARY_ISSUER",
];

#[derive(Default)]
pub(crate) struct Credentials {
    identities: Option<[String; 2]>,
    notary: Option<[String; 3]>,
}

impl Credentials {
    pub(crate) fn from_environment() -> Result<Self> {
        Self::read(|name| std::env::var(name).ok())
    }

    fn read(variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let identities = all_or_none(IDENTITIES, &variable)?;
        let notary = all_or_none(NOTARY, &variable)?;
        ensure!(
            notary.is_none() || identities.is_some(),
            "Apple notarises only what is signed: set {}",
            IDENTITIES.join(" and ")
        );
        Ok(Self { identities, notary })
    }

    /// How far they go, for whoever is packaging.
    pub(crate) fn outcome(&self) -> &'static str {
        match (&self.identities, &self.notary) {
            (None, _) => "unsigned, with bundles signed ad hoc",
            (Some(_), None) => "signed, but not notarised",
            (Some(_), Some(_)) => "signed and notarised",
        }
    }

    /// Nothing in the bundle may change after this.
    pub(crate) fn sign(&self, bundle: &Path) -> Result<()> {
        self.codesign(bundle).run()
    }

    fn codesign(&self, bundle: &Path) -> Command {
        let mut codesign = Command::new("codesign");
        codesign.args(["--force", "--sign"]);
        match &self.identities {
            // The notary refuses code that lacks the hardened runtime or a timestamp.
            Some([app, _]) => codesign.args([app, "--options", "runtime", "--timestamp"]),
            None => codesign.arg("-"),
        };
        if bundle.ends_with(Bundle::App.name()) {
            codesign.args(["--entitlements", APP_ENTITLEMENTS]);
        }
        codesign.arg(bundle);
        codesign
    }

    /// For `productbuild`.
    pub(super) fn installer_flags(&self) -> Vec<&str> {
        match &self.identities {
            Some([_, installer]) => vec!["--sign", installer, "--timestamp"],
            None => Vec::new(),
        }
    }

    /// Waits for Apple's ticket and staples it on, which fails if the installer was refused.
    pub(super) fn notarise(&self, installer: &Path) -> Result<()> {
        let Some([key, id, issuer]) = &self.notary else {
            return Ok(());
        };
        Command::new("xcrun")
            .args(["notarytool", "submit"])
            .arg(installer)
            .args(["--key", key, "--key-id", id, "--issuer", issuer, "--wait"])
            .run()?;
        Command::new("xcrun")
            .args(["stapler", "staple"])
            .arg(installer)
            .run()
    }
}

/// An empty variable counts as unset, since that is how a workflow passes a secret that it lacks.
fn all_or_none<const N: usize>(
    names: [&str; N],
    variable: impl Fn(&str) -> Option<String>,
) -> Result<Option<[String; N]>> {
    let values = names.map(|name| variable(name).unwrap_or_default());
    let unset = names.iter().zip(&values).filter(|it| it.1.is_empty());
    match &Vec::from_iter(unset.map(|it| *it.0))[..] {
        [] => Ok(Some(values)),
        unset if unset.len() == N => Ok(None),
        unset => bail!("the credentials lack {}", unset.join(" and ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLUGIN: &str = "Chordcentration.clap";

    /// Each of these variables holds its own name, and the others are empty.
    fn given(names: &[&str]) -> Result<Credentials, String> {
        let value = |name: &str| Some(if names.contains(&name) { name } else { "" }.into());
        Credentials::read(value).map_err(|error| error.to_string())
    }

    #[test]
    fn with_no_credentials_bundles_are_signed_ad_hoc_and_apple_is_not_asked() {
        let none = given(&[]).unwrap();
        let codesign = none.codesign(Path::new(PLUGIN));
        assert!(codesign.get_args().eq(["--force", "--sign", "-", PLUGIN]));
        assert!(none.installer_flags().is_empty());
        none.notarise(Path::new("nothing.pkg")).unwrap();
    }

    #[test]
    fn each_certificate_signs_its_own_part_as_the_notary_wants() {
        let all = given(&[&IDENTITIES[..], &NOTARY].concat()).unwrap();
        let [app, installer] = IDENTITIES;
        let hardened = ["--sign", app, "--options", "runtime", "--timestamp", PLUGIN];
        assert!(
            all.codesign(Path::new(PLUGIN))
                .get_args()
                .skip(1)
                .eq(hardened)
        );
        assert_eq!(all.installer_flags(), ["--sign", installer, "--timestamp"]);
        assert_eq!(all.outcome(), "signed and notarised");
    }

    #[test]
    fn the_app_is_entitled_to_the_microphone_and_to_nothing_else() {
        let app = Path::new("staged").join(Bundle::App.name());
        let codesign = given(&IDENTITIES).unwrap().codesign(&app);
        let mut arguments = codesign.get_args().skip_while(|it| *it != "--entitlements");
        let entitled: serde_json::Value = plist::from_file(arguments.nth(1).unwrap()).unwrap();
        let microphone = serde_json::json!({ "com.apple.security.device.audio-input": true });
        assert_eq!(entitled, microphone);
    }

    #[test]
    fn half_the_credentials_are_an_error_that_names_the_rest() {
        for (names, lacking) in [
            (&IDENTITIES[..1], IDENTITIES[1]),
            (&[&IDENTITIES[..], &NOTARY[..2]].concat(), NOTARY[2]),
            (&NOTARY, IDENTITIES[0]),
        ] {
            let error = given(names).err().unwrap();
            assert!(error.contains(lacking), "{error}");
        }
    }
}
