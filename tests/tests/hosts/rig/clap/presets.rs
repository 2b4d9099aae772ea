//! Indexes a plugin's presets, as a host's browser does.

use std::ffi::{CStr, CString};

use clack_extensions::preset_discovery::prelude::*;
use clack_host::prelude::*;

pub(super) struct Preset {
    pub(super) name: String,
    pub(super) key: CString,
}

pub(super) fn discover(entry: &PluginEntry) -> Vec<Preset> {
    let factory = entry.get_factory::<PresetDiscoveryFactory>().unwrap();
    let host = HostInfo::new("Indexer", "", "", "1").unwrap();
    let mut index = Index::default();
    for descriptor in (0..).map_while(|it| factory.get_provider_descriptor(it)) {
        let id = descriptor.id().unwrap();
        let mut provider = Provider::instantiate(Index::default(), entry, id, &host).unwrap();
        assert!(provider.indexer().has_own_location);
        provider.get_metadata(Location::Plugin, &mut index);
    }
    assert_eq!(index.plugin_ids, index.presets.len());
    index.presets
}

#[derive(Default)]
struct Index {
    has_own_location: bool,
    presets: Vec<Preset>,
    plugin_ids: usize,
}

impl IndexerImpl for Index {
    fn declare_location(&mut self, info: LocationInfo) -> Result<(), HostError> {
        self.has_own_location = matches!(info.location, Location::Plugin);
        Ok(())
    }

    fn declare_filetype(&mut self, _: FileType) -> Result<(), HostError> {
        Ok(())
    }

    fn declare_soundpack(&mut self, _: Soundpack) -> Result<(), HostError> {
        Ok(())
    }
}

impl MetadataReceiverImpl for Index {
    fn begin_preset(&mut self, name: Option<&CStr>, key: Option<&CStr>) -> Result<(), HostError> {
        self.presets.push(Preset {
            name: name.unwrap().to_str().unwrap().to_owned(),
            key: key.unwrap().to_owned(),
        });
        Ok(())
    }

    fn add_plugin_id(&mut self, plugin: UniversalPluginId) {
        self.plugin_ids += usize::from(plugin.id == c"org.chordcentration.chordcentration");
    }

    fn on_error(&mut self, _: i32, _: Option<&CStr>) {}
    fn set_soundpack_id(&mut self, _: &CStr) {}
    fn set_flags(&mut self, _: Flags) {}
    fn add_creator(&mut self, _: &CStr) {}
    fn set_description(&mut self, _: &CStr) {}
    fn set_timestamps(&mut self, _: Option<Timestamp>, _: Option<Timestamp>) {}
    fn add_feature(&mut self, _: &CStr) {}
    fn add_extra_info(&mut self, _: &CStr, _: &CStr) {}
}
