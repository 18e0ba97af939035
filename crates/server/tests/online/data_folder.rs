//! What a server does with the folder that it is given.

use std::fs;

use dama_server::Admin;

use super::*;

const WHOLE: &[u8] = include_bytes!("../fixtures/site-1.sqlite");
const PAGE: usize = 4096;

async fn refusal(folder: &Arc<TempDir>) -> String {
    Site::in_folder(Arc::clone(folder), |_| {}).await.err().expect("the server started").to_string()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_second_server_on_a_folder_is_refused_until_the_first_has_stopped() -> Result<()> {
    let site = Site::start().await?;
    let error = refusal(&site.folder).await;
    let folder = site.folder.path().display().to_string();
    assert!(
        error.contains(&folder) && error.contains("another Dama server") && error.contains("--data-dir"),
        "{error}"
    );
    site.restart().await.map(drop)
}

#[tokio::test(flavor = "multi_thread")]
async fn an_empty_or_damaged_file_is_named_with_advice_and_left_alone() -> Result<()> {
    let mut overwritten = WHOLE.to_vec();
    overwritten[PAGE * 3..PAGE * 5].fill(0xa5);
    let cases = [
        (Vec::new(), "is empty"),
        (b"S".into(), "is damaged"),
        ("some text\n".repeat(200).into(), "not a database"),
        (WHOLE[..WHOLE.len() / 2].into(), "is damaged"),
        (overwritten, "is damaged"),
    ];
    for (bytes, fault) in cases {
        let folder = Arc::new(tempfile::tempdir()?);
        let file = folder.path().join("dama.sqlite");
        fs::write(&file, &bytes)?;
        let of_admin = Admin::open(&Database::Sqlite(folder.path().into())).await.err().unwrap().to_string();
        for error in [refusal(&folder).await, of_admin] {
            assert!([&file.display().to_string(), fault, "backup"].iter().all(|part| error.contains(part)), "{error}");
        }
        assert!(fs::read(&file)? == bytes, "the file that {fault} was changed");
    }
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn what_a_killed_first_start_leaves_is_no_obstacle_and_a_stray_log_is_kept() -> Result<()> {
    let folder = Arc::new(tempfile::tempdir()?);
    for (name, text) in [("dama.lock", ""), ("dama.sqlite.new", "SQLite form"), ("dama.sqlite-wal", "latest moves")] {
        fs::write(folder.path().join(name), text)?;
    }
    Site::in_folder(Arc::clone(&folder), |_| {}).await?.guest().await?;
    let kept = fs::read_dir(folder.path())?.flatten().map(|entry| entry.path());
    let kept: Vec<_> = kept.filter(|path| path.to_string_lossy().contains("-wal.")).map(fs::read_to_string).collect();
    assert!(matches!(&kept[..], [Ok(text)] if text == "latest moves"), "{kept:?}");
    Ok(())
}
