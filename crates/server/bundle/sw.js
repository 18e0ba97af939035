const BUILD = {"version":"bab6a21dc032bdbb","files":["assets/AccountScreen-DuP1-e1K.js","assets/AnalysisScreen-2WGmFQra.css","assets/AnalysisScreen-DfaL5Kd_.js","assets/AppStatus-DgFjgw-K.css","assets/AppStatus-z3HvDlg9.js","assets/BackupScreen-CjrD55PS.js","assets/EditorScreen-BQz4a258.css","assets/EditorScreen-DGev7hJQ.js","assets/ExerciseBoard-BbO01jxH.js","assets/Frame-BY8zyOu9.js","assets/GameLinks-BCXSS2oX.js","assets/GameScreen-B0s_gggV.js","assets/GameScreen-C2o2TLtX.js","assets/HomeScreen-B-tgVywb.js","assets/HomeScreen-C9yz8ouL.css","assets/ImportScreen-BVneRSNM.js","assets/LeaderboardScreen-Bbf1_5SF.js","assets/LessonScreen-D3F17XzX.js","assets/LessonsScreen-DFR-6XX5.css","assets/LessonsScreen-DmLJqju9.js","assets/LibraryScreen-DcKPbn-A.js","assets/LibraryScreen-Dxnsm6Ka.css","assets/LobbyScreen-Nw6PzOxS.js","assets/Moderation-BTkmydwz.js","assets/NearbyScreen-C5Elo-z9.js","assets/NearbyScreen-Cq_1QyZf.css","assets/NewGameScreen-BtnNCuih.js","assets/NewRoomScreen-CXMb0SyY.js","assets/NothingYet-DrtOnJFk.js","assets/ParentalScreen-Dp7YZvl8.js","assets/PdnButtons-B13fJUbK.js","assets/PinForms-22IsBLIF.css","assets/PinForms-Cb7f0pJC.js","assets/Position-Dr3EhDIn.js","assets/ProfileScreen-CU4ZxRna.js","assets/PuzzleScreen-C3lJHQ-1.js","assets/PuzzlesScreen-DxJracQo.js","assets/RatingChange-CsF32QAt.css","assets/RatingChange-IjwoI2gz.js","assets/RenameDialog-BlhFO3fe.js","assets/RequestForm-CZlBa6_V.js","assets/RestScreen-Jqm-imEN.js","assets/ReviewScreen-BQJFHoCy.js","assets/ReviewScreen-CyhQN7Wg.css","assets/RoomScreen-CzCSXfMW.js","assets/RuleCards-Dz_0NOsW.js","assets/RulesScreen-BqoUaVIz.js","assets/RulesScreen-CpY891rv.css","assets/SettingsScreen-BlGjkWyV.js","assets/SettingsScreen-C5yjxe8g.css","assets/SetupForm-4v0AkPId.js","assets/SetupForm-DH5abY2G.css","assets/SlowForm-B9ml1eqe.js","assets/StatisticsScreen-Xm2ggmYU.js","assets/StudyLayout-C2IMR4mI.css","assets/StudyLayout-dbpd_TrP.js","assets/art.worker-BAokrPYh.js","assets/board-Coq_i1NL.css","assets/board-DIBokHTX.js","assets/choices-DCxyMH4o.js","assets/countdown-DGC_ZXQB.js","assets/dama_wasm_bg-CT0Js3WV.wasm","assets/dameo-CY6QKsef.bin","assets/dameo-DnfUy6Og.js","assets/dameo-diagonal-ButdZxK8.bin","assets/dameo-diagonal-DRs8YJp-.js","assets/engine-BZV3WCEm.js","assets/exercise-BH29668t.js","assets/files-DKPbIuSh.js","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2","assets/game-BQkgVcH2.js","assets/game-Cw4MkK3p.css","assets/games-CWkKZyEb.js","assets/host-B7hra0Ef.js","assets/index-6vgE56yf.css","assets/index-DHDOhyHV.js","assets/journal-CvmAnpbP.js","assets/live-BmUKH70j.js","assets/messages-CLzmctzb.js","assets/messages-CxtfYWOm.js","assets/messages-DduPisHs.js","assets/messages-Dx4oqLIp.js","assets/messages-V_zA31Vg.js","assets/names-CmGzItFo.js","assets/notation-CIgmfgQC.js","assets/online-DYrMTKUC.js","assets/online-DfFSGhbK.css","assets/own-games-0oUc5b6o.js","assets/parts-Dl3G4NWO.js","assets/pdn-ub8NbbIQ.js","assets/persistence-DxpON215.js","assets/progress-DIZ9Vdg3.js","assets/progress-DOrVwemW.js","assets/puzzles-BoPlrDOk.css","assets/puzzles-Cngxb9h_.js","assets/read-game-D6tl_STS.js","assets/record-BIZBLeIw.js","assets/result-text-Cs9ZHwWz.js","assets/rules-e6rauHgq.js","assets/saved-game-DsmlhB-Q.js","assets/setup-D_eANwkt.js","assets/share-C6M1Vk_e.js","assets/start-C-hEAzxT.js","assets/statistics-DiX_-Uo2.js","assets/statistics-jDQWyQhb.css","assets/transfer-CuqHu_YD.css","assets/turkish-DC0bIwFq.bin","assets/turkish-ZdmzEMws.js","assets/use-answer-KXJa-fIT.js","assets/use-transfer-CrV-BUFw.js","assets/utils-Ba5T5P4q.js","assets/warn-C8jgR2dj.js","assets/worker-BAcsIj8Q.js","assets/worker-FgWj55bA.js","favicon.svg","index.html","licences.txt","manifest.webmanifest"]};
const SCOPE = self.registration.scope;
/** Several copies of the app may share an origin, and with it the caches. */
const PREFIX = `dama ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
/** The names in this folder hold a hash of the content, so any build's copy will do. */
const HASHED = `${SCOPE}assets/`;
const ADDRESSES = new Set(BUILD.files.map((file) => addressOf(new URL(file, SCOPE).href)));
/** Some hosts redirect `index.html` to its folder, and a redirected answer may not be served to a navigation. */
function addressOf(url) {
	const { origin, pathname } = new URL(url);
	return origin + pathname.replace(/\/index\.html$/, "/");
}
function cached(address) {
	return caches.match(address, address.startsWith(HASHED) ? { ignoreVary: true } : {
		ignoreVary: true,
		cacheName: CACHE
	});
}
async function download(address) {
	const response = await fetch(address, { cache: address.startsWith(HASHED) ? "default" : "no-cache" });
	// A host may answer for a missing file with its front page.
	const isStandIn = address !== SCOPE && response.headers.get("content-type")?.startsWith("text/html");
	if (!response.ok || isStandIn) throw new Error(`${address} is missing`);
	return response;
}
/** One file at a time, to leave the line to the page. What a failed try fetched is kept for the next. */
async function install() {
	const cache = await caches.open(CACHE);
	for (const address of ADDRESSES) {
		const known = address.startsWith(HASHED) ? await cached(address) : undefined;
		await cache.put(address, known ?? await download(address));
	}
	await self.skipWaiting();
}
async function dropOlderCachesIfAlone() {
	const windows = await self.clients.matchAll({
		type: "window",
		includeUncontrolled: true
	});
	const names = await caches.keys();
	const { installing, waiting } = self.registration;
	if (installing || waiting || windows.filter((page) => page.url.startsWith(SCOPE)).length > 1) return;
	await Promise.all(names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)));
}
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
	const address = addressOf(event.request.url);
	if (event.request.method !== "GET" || !(ADDRESSES.has(address) || address.startsWith(HASHED))) return;
	const known = cached(address).catch(() => undefined);
	event.respondWith(known.then((response) => response ?? fetch(event.request)));
});
self.addEventListener("message", (event) => {
	const verdict = { current: ADDRESSES.has(event.data.entry) };
	event.source?.postMessage(verdict);
	if (verdict.current) event.waitUntil(dropOlderCachesIfAlone());
});

