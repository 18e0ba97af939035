//! The host and the guest of nearby play, for a page. Commands, reports and steps cross as JSON, and times are
//! milliseconds since 1970.

use dama_nearby::messages::{Command, Report, State};
use dama_nearby::{guest, host};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn get_random_values(bytes: &mut [u8]);
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("reports and steps are plain data")
}

#[wasm_bindgen]
pub struct Host {
    host: host::Host,
    reported: Option<State>,
    saved: Option<(String, u32)>,
}

#[wasm_bindgen]
impl Host {
    /// From a `host` command. Undefined if its game cannot be played.
    pub fn start(command: &str) -> Option<Host> {
        let Command::Host { name, settings, color } = serde_json::from_str(command).ok()? else { return None };
        host::Host::new(name, settings, color, get_random_values).ok().map(Self::new)
    }

    /// From what `save` gave. Undefined if that is damaged.
    pub fn restore(saved: &str, now: f64) -> Option<Host> {
        host::Host::restore(saved, get_random_values, now as u64).map(Self::new)
    }

    fn new(host: host::Host) -> Self {
        Self { host, reported: None, saved: None }
    }

    pub fn name(&self) -> String {
        self.host.name().as_str().into()
    }

    pub fn command(&mut self, command: &str, now: f64) -> Result<(), JsError> {
        self.host.command(serde_json::from_str(command)?, now as u64);
        Ok(())
    }

    pub fn tick(&mut self, now: f64) {
        self.host.tick(now as u64);
    }

    pub fn read(&mut self, device: &str, offset: usize, now: f64) -> Vec<u8> {
        self.host.read(device, offset, now as u64)
    }

    pub fn write(&mut self, device: &str, mtu: u16, packet: &[u8], now: f64) {
        self.host.write(device, mtu, packet, now as u64);
    }

    /// Whether `save` now gives something else. Store that before anybody is told of the change.
    #[wasm_bindgen(js_name = takeChanged)]
    pub fn take_changed(&mut self) -> bool {
        let revision = self.host.revision().map(|(game, seq)| (game.to_owned(), seq));
        std::mem::replace(&mut self.saved, revision) != self.saved
    }

    pub fn save(&self) -> Option<String> {
        self.host.save()
    }

    #[wasm_bindgen(js_name = takeReports)]
    pub fn take_reports(&mut self) -> String {
        let mut reports: Vec<_> =
            self.host.take_messages_for_page().into_iter().map(|message| Report::Game { message }).collect();
        let state = self.host.state();
        if self.reported.replace(state.clone()).as_ref() != Some(&state) {
            reports.push(Report::State { state });
        }
        json(&reports)
    }

    #[wasm_bindgen(js_name = takeNotification)]
    pub fn take_notification(&mut self, now: f64) -> bool {
        self.host.take_notification(now as u64)
    }

    #[wasm_bindgen(js_name = guestHasLeft)]
    pub fn guest_has_left(&self) -> bool {
        self.host.guest_has_left()
    }

    #[wasm_bindgen(js_name = hasUnread)]
    pub fn has_unread(&self) -> bool {
        self.host.has_unread()
    }
}

#[wasm_bindgen]
pub struct Guest(guest::Guest);

#[wasm_bindgen]
impl Guest {
    /// From a `join` command.
    #[wasm_bindgen(constructor)]
    pub fn new(command: &str, now: f64) -> Result<Guest, JsError> {
        let Command::Join { name, seat, .. } = serde_json::from_str(command)? else {
            return Err(JsError::new("not a join"));
        };
        Ok(Self(guest::Guest::new(name, seat, get_random_values, now as u64)))
    }

    /// From a `play` command.
    pub fn play(&mut self, command: &str) -> Result<(), JsError> {
        let Command::Play(play) = serde_json::from_str(command)? else { return Err(JsError::new("not a play")) };
        self.0.play(play);
        Ok(())
    }

    /// True if there is a goodbye to deliver.
    pub fn leave(&mut self) -> bool {
        self.0.leave()
    }

    /// Takes the last step's `problem`, as JSON, or else the packet that it read.
    pub fn next(&mut self, packet: Vec<u8>, problem: Option<String>, now: f64) -> Result<String, JsError> {
        let problem = problem.map(|problem| serde_json::from_str(&problem)).transpose()?;
        Ok(json(&self.0.next(problem.map_or(Ok(packet), Err), now as u64)))
    }

    #[wasm_bindgen(js_name = takeReports)]
    pub fn take_reports(&mut self) -> String {
        json(&self.0.take_reports())
    }
}
