//! No nickname or mark outlasts its player, whichever release removes them.

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn nicknames_and_marks_are_erased_and_what_the_first_release_leaves_is_void_and_swept() {
    let (database, _folder) = new_database().await;
    let store = Store::open(&database).await.unwrap();
    let name = Name::parse("Ayşe").unwrap();
    let mut guests = Vec::new();
    for session in ["a", "b", "c", "d", "e"] {
        let guest = store.create_guest(&session.into()).await.unwrap();
        store.set_nickname(&guest, Some(&name)).await.unwrap();
        store.note_device(&guest, true).await.unwrap();
        guests.push(guest);
    }
    let rows = async || {
        let counts = sql!("SELECT (SELECT COUNT(*) FROM nicknames), (SELECT COUNT(*) FROM restricted_players)");
        counts.first::<(i64, i64)>(&mut store.read().await.unwrap()).await.unwrap().unwrap()
    };
    store.erase(&guests[0]).await.unwrap();
    store.register(Some(&guests[1]), &name, "", "", &"b".into(), None).await.unwrap();
    assert_eq!(rows().await, (3, 4));

    store.change(sql!("UPDATE players SET deleted_at = 1 WHERE id = $1", &guests[2])).await.unwrap();
    store.change(sql!("UPDATE players SET name = 'Bob' WHERE id = $1", &guests[3])).await.unwrap();
    for (guest, nickname) in guests[2..].iter().zip([None, None, Some("Ayşe")]) {
        assert_eq!(store.nickname(guest).await.unwrap().as_deref(), nickname);
    }
    store.sweep_erased(wall()).await.unwrap();
    assert_eq!(rows().await, (1, 3));
}
