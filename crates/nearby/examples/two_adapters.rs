//! Two `dama` processes play over BlueZ. `cargo xtask test bluetooth` runs this in a virtual machine, whose adapters
//! `hci0` and `hci1` hear each other and start switched off.

#[path = "../tests/support/players.rs"]
mod players;

use std::io::{BufRead, BufReader};
use std::process::{self, Child, Stdio};
use std::time::Instant;

use dama_nearby::messages::{Command, Problem};
use dama_room::wire::Variant;
use players::{Page, Range, hosting, play_whole_game};

struct Dama(Child);

impl Dama {
    fn start(adapter: &str) -> Self {
        let mut dama = process::Command::new("dama");
        dama.args(["serve", "--listen", "127.0.0.1:0", "--bluetooth-adapter", adapter]);
        Self(dama.env("DAMA_DATA_DIR", format!("/tmp/{adapter}")).stdout(Stdio::piped()).spawn().unwrap())
    }

    fn signal(&self, name: &str) {
        assert!(process::Command::new("kill").args([name, &self.0.id().to_string()]).status().unwrap().success());
    }

    async fn page(&mut self) -> Page {
        let greeting = BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Page::open(greeting.split([':', '/']).nth(4).unwrap().parse().unwrap()).await
    }
}

impl Drop for Dama {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn power(adapter: &str, on: bool) {
    let mut send = process::Command::new("dbus-send");
    send.args(["--system", "--print-reply", "--dest=org.bluez", &format!("/org/bluez/{adapter}")]);
    send.args(["org.freedesktop.DBus.Properties.Set", "string:org.bluez.Adapter1", "string:Powered"]);
    assert!(send.arg(format!("variant:boolean:{on}")).stdout(Stdio::null()).status().unwrap().success());
}

#[tokio::main]
async fn main() {
    let mut machines = ["hci0", "hci1", "hci7"].map(Dama::start);
    let [mut first, mut second, mut third] =
        [machines[0].page().await, machines[1].page().await, machines[2].page().await];

    first.send(hosting(Variant::Dameo)).await;
    second.send(Command::Scan).await;
    third.send(Command::Scan).await;
    assert_eq!([first.problem().await, second.problem().await], [Problem::AdapterOff; 2]);
    assert_eq!(third.problem().await, Problem::NoAdapter);
    println!("An adapter that is off or missing is reported");
    power("hci0", true);
    power("hci1", true);

    // Never the host's adapter alone: the guest's virtual one is then left with a dead link, which never times out.
    for (variant, cut, leaver) in
        [(Variant::Dameo, &["hci1"][..], "guest"), (Variant::Turkish, &["hci1", "hci0"], "host")]
    {
        let started = Instant::now();
        // As on a real radio, the guest falls silent some seconds before the link is declared lost.
        let walk = |step| match step {
            Range::Silent => machines[1].signal("-STOP"),
            Range::Disconnected => {
                cut.iter().for_each(|adapter| power(adapter, false));
                machines[1].signal("-CONT");
            }
            Range::Back => cut.iter().rev().for_each(|adapter| power(adapter, true)),
        };
        let plies = play_whole_game(&mut first, &mut second, variant, walk).await;
        println!("{variant:?}: {plies} plies in {:.0?}, with {} off for a while", started.elapsed(), cut.join(" and "));
        let (leaving, staying) = if leaver == "host" { (&mut first, &mut second) } else { (&mut second, &mut first) };
        leaving.send(Command::Leave).await;
        assert_eq!(staying.problem().await, Problem::FriendLeft);
    }
}
