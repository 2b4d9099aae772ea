//! What the page's scripts do for the shell. Each is documented where it is written.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    pub(crate) fn site() -> String;
    #[wasm_bindgen(js_name = followScreen)]
    pub(crate) fn follow_screen(can_go_back: bool);
}

#[wasm_bindgen(raw_module = "./audio.js")]
extern "C" {
    #[wasm_bindgen(js_name = sendPacket)]
    pub(crate) fn send_packet();
}

#[wasm_bindgen(raw_module = "./elements.js")]
extern "C" {
    #[wasm_bindgen(js_name = showElements)]
    pub(crate) fn show_elements(json: &str);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFiles)]
    pub(crate) fn choose_files(extensions: &str, several: bool);
    pub(crate) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = canShare)]
    pub(crate) fn can_share() -> bool;
    #[wasm_bindgen(js_name = shareLink)]
    pub(crate) fn share_link(title: &str, address: &str);
    #[wasm_bindgen(js_name = shareTextFile)]
    pub(crate) fn share_text_file(name: &str, text: &str);
}

#[wasm_bindgen(raw_module = "./full-screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(crate) fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(crate) fn set_full_screen(is_wanted: bool);
}

#[wasm_bindgen(raw_module = "./microphone.js")]
extern "C" {
    #[wasm_bindgen(js_name = wantMicrophone)]
    pub(crate) fn want_microphone(is_wanted: bool);
}

#[wasm_bindgen(raw_module = "./midi.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForMidi)]
    pub(crate) fn ask_for_midi();
}

#[wasm_bindgen(raw_module = "./notice.js")]
extern "C" {
    #[wasm_bindgen(js_name = showCrash)]
    pub(crate) fn show_crash(cause: &str);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = putFile)]
    pub(crate) fn put_file(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = putFolder)]
    pub(crate) fn put_folder(path: &str);
    pub(crate) fn remove(path: &str);
    pub(crate) fn commit();
}
