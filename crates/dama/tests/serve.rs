//! `dama` and `dama serve`, run as a user would, each on a free loopback port.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

struct Running {
    child: Child,
    address: String,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = first_line(child.stdout.take().unwrap());
        let address = line.split('/').nth(2).unwrap_or_else(|| panic!("no address in {line:?}")).to_owned();
        Self { child, address }
    }

    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn dama() -> Command {
    let data = format!("{}/{}", env!("CARGO_TARGET_TMPDIR"), std::thread::current().name().unwrap());
    std::fs::remove_dir_all(&data).ok();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.env("DAMA_LISTEN", "127.0.0.1:0").env("DAMA_DATA_DIR", data);
    command
}

fn first_line(output: impl Read) -> String {
    BufReader::new(output).lines().next().unwrap().unwrap()
}

#[test]
fn the_health_check_names_the_service_under_a_strict_policy() {
    let response = Running::start(dama().arg("serve")).get("/healthz");
    assert!(response.contains("200 OK") && response.contains(r#""service":"dama""#), "{response}");
    assert!(response.contains("content-security-policy: default-src 'self'"), "{response}");
}

#[test]
fn bluetooth_is_guarded_and_absent_behind_a_proxy() {
    let is_there = |flags: &[&str]| {
        let response = Running::start(dama().arg("serve").args(flags)).get("/nearby");
        response.contains("403 Forbidden") && response.contains("this computer's own browser")
    };
    assert!(is_there(&[]));
    for flags in [["--bluetooth-adapter", "off"], ["--trusted-proxies", "1"], ["--public-url", "https://dama.example"]]
    {
        assert!(!is_there(&flags), "{flags:?}");
    }
}

#[test]
fn without_a_browser_it_says_where_to_go_and_keeps_serving() {
    let mut server = Running::start(dama().env("BROWSER", "no-such-browser"));
    let advice = BufReader::new(server.child.stderr.as_mut().unwrap())
        .lines()
        .map(Result::unwrap)
        .find(|line| line.contains("Could not open a browser"))
        .unwrap();
    assert!(advice.contains(&server.address), "{advice}");
    assert!(server.get("/healthz").contains("200 OK"));
}

#[test]
fn a_busy_port_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let output = dama().args(["serve", "--listen", &format!("localhost:{port}")]).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains(&format!("port {port} is already in use")), "{message}");
    assert!(message.contains("--listen") && message.contains("--data-dir"), "{message}");
}

#[test]
fn a_data_folder_has_one_server_and_a_killed_one_leaves_no_lock() {
    let [mut first, mut second, mut admin] = [dama(), dama(), dama()];
    let server = Running::start(first.arg("serve"));
    let refused = second.arg("serve").output().unwrap();
    let message = String::from_utf8(refused.stderr).unwrap();
    assert!(refused.status.code() == Some(1) && message.contains("another Dama server"), "{message}");
    assert!(admin.args(["admin", "bans"]).output().unwrap().status.success());
    drop(server);
    assert!(Running::start(&mut second).get("/healthz").contains("200 OK"));
}

#[cfg(unix)]
#[test]
fn sigterm_stops_it_cleanly() {
    let mut server = Running::start(dama().arg("serve"));
    assert!(Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap().success());
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}
