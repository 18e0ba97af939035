//! Two machines on a radio in memory, for the browser tests. It prints their ports, then answers each line of input:
//!
//! - `connect`, `write HEX` and `read` act as a third device, and answer `ok`, the bytes read, or `failed`
//! - `range in` and `range out` move every guest
//! - `fault "adapterOff"` and `fault null` set what the adapters answer
//! - `mtu 23` sets the MTU
//! - `machine PORT` adds a machine whose only host is behind that TCP port, and answers with the machine's own port

#[path = "../../tests/support/radio.rs"]
mod radio;
mod remote;

use dama_nearby::radio::{Link, Radio};

#[tokio::main]
async fn main() {
    let radio = radio::FakeRadio::default();
    radio.set(|radio| radio.mtu = 185);
    println!("{} {}", radio.add_machine().await, radio.add_machine().await);
    let mut link = None;
    // Blocking here holds up only this thread, not the runtime's.
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let answer = match (line.split_once(' ').unwrap_or((&line, "")), &mut link) {
            (("connect", _), link) => {
                *link = radio.connect("host").await.ok();
                link.as_ref().map(|_| "ok".into())
            }
            (("write", packet), Some(link)) => {
                link.write(&hex::decode(packet).unwrap()).await.ok().map(|()| "ok".into())
            }
            (("read", _), Some(link)) => link.read().await.ok().map(hex::encode),
            (("range", place), _) => {
                radio.set(|radio| radio.out_of_range = place == "out");
                Some("ok".into())
            }
            (("mtu", mtu), _) => {
                radio.set(|radio| radio.mtu = mtu.parse().unwrap());
                Some("ok".into())
            }
            (("machine", port), _) => {
                Some(radio::serve_machine(remote::RemoteRadio(port.parse().unwrap())).await.to_string())
            }
            (("fault", problem), _) => {
                radio.set(|radio| radio.fault = serde_json::from_str(problem).unwrap());
                Some("ok".into())
            }
            _ => None,
        };
        println!("{}", answer.as_deref().unwrap_or("failed"));
    }
}
