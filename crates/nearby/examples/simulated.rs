//! Two machines on a radio in memory, for the browser tests. It prints their ports, then answers each line of input:
//!
//! - `connect`, `write HEX` and `read` act as a third device, and answer `ok`, the bytes read, or `failed`
//! - `range in` and `range out` move every guest
//! - `fault "adapterOff"` and `fault null` set what the adapters answer

#[path = "../tests/support/air.rs"]
mod air;

use dama_nearby::radio::{Link, Radio};

#[tokio::main]
async fn main() {
    let air = air::Air::default();
    air.set(|air| air.mtu = 185);
    println!("{} {}", air.add_machine().await, air.add_machine().await);
    let mut link = None;
    // Blocking here holds up only this thread, not the runtime's.
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let answer = match (line.split_once(' ').unwrap_or((&line, "")), &mut link) {
            (("connect", _), link) => {
                *link = air.connect("host").await.ok();
                link.as_ref().map(|_| "ok".into())
            }
            (("write", packet), Some(link)) => {
                link.write(&hex::decode(packet).unwrap()).await.ok().map(|()| "ok".into())
            }
            (("read", _), Some(link)) => link.read().await.ok().map(hex::encode),
            (("range", place), _) => {
                air.set(|air| air.out_of_range = place == "out");
                Some("ok".into())
            }
            (("fault", problem), _) => {
                air.set(|air| air.fault = serde_json::from_str(problem).unwrap());
                Some("ok".into())
            }
            _ => None,
        };
        println!("{}", answer.as_deref().unwrap_or("failed"));
    }
}
