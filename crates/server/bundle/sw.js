const BUILD = {"version":"3b4a02b47f8ff833","files":["assets/AccountScreen-BtoB5xi9.js","assets/AnalysisScreen-2WGmFQra.css","assets/AnalysisScreen-DOYe2zm0.js","assets/AppStatus-BWNaUwbM.js","assets/AppStatus-DgFjgw-K.css","assets/BackupScreen-CoRsElLq.js","assets/EditorScreen-BKMGi3ZX.js","assets/EditorScreen-BQz4a258.css","assets/ExerciseBoard-hqvxxjXm.js","assets/Frame-Cv6xLJ3O.js","assets/GameLinks-0mpPqL5M.js","assets/GameScreen-BdJVHvg1.js","assets/GameScreen-C_gNAnUV.js","assets/HomeScreen-C1PzpiPM.js","assets/HomeScreen-C9yz8ouL.css","assets/ImportScreen-DBLogXDl.js","assets/LeaderboardScreen-CapAU6xC.js","assets/LessonScreen-CY2xqM67.js","assets/LessonsScreen-CzEyLeep.js","assets/LessonsScreen-DFR-6XX5.css","assets/LibraryScreen-BgvM3-XP.js","assets/LibraryScreen-Dxnsm6Ka.css","assets/LobbyScreen-B3-RuM_c.js","assets/Moderation-B_6Rljpe.js","assets/NearbyScreen-Cq_1QyZf.css","assets/NearbyScreen-TA9OKeDb.js","assets/NewGameScreen-B8G4EWlM.js","assets/NewRoomScreen-Ac__Whsf.js","assets/NothingYet-V3SOPCpl.js","assets/ParentalScreen-B0yC5UbA.js","assets/PdnButtons-CmhxKcuH.js","assets/PinForms-22IsBLIF.css","assets/PinForms-BR5Rhzia.js","assets/Position-ChjQyO7D.js","assets/ProfileScreen-D93h_aEi.js","assets/PuzzleScreen-SqpylMCf.js","assets/PuzzlesScreen-BKBE825-.js","assets/RatingChange-CsF32QAt.css","assets/RatingChange-pJyoQxR0.js","assets/RenameDialog-B5FRWR-6.js","assets/RequestForm-DeXOfiNo.js","assets/RestScreen-MOgLl4Jz.js","assets/ReviewScreen-CSN9e7TB.js","assets/ReviewScreen-CyhQN7Wg.css","assets/RoomScreen-C96CpgU0.js","assets/RuleCards-C2S6IhTQ.js","assets/RulesScreen-BMnMGEjt.js","assets/RulesScreen-CpY891rv.css","assets/SettingsScreen-C201kJ_m.js","assets/SettingsScreen-C5yjxe8g.css","assets/SetupForm-BFBCWRIm.js","assets/SetupForm-DH5abY2G.css","assets/SlowForm-DLNK2Afk.js","assets/StatisticsScreen-DlNS2iJb.js","assets/StudyLayout-C2IMR4mI.css","assets/StudyLayout-CHVkqvMX.js","assets/art.worker-BAokrPYh.js","assets/board-Coq_i1NL.css","assets/board-DzuaUW-G.js","assets/choices-CV0bsdv-.js","assets/countdown-C8LHFJ31.js","assets/dama_wasm_bg-CT0Js3WV.wasm","assets/dameo-CGw9pWiP.js","assets/dameo-CY6QKsef.bin","assets/dameo-diagonal-B4zsuOH7.js","assets/dameo-diagonal-ButdZxK8.bin","assets/engine-BZV3WCEm.js","assets/exercise-D2Bhc0ln.js","assets/files-DKPbIuSh.js","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2","assets/game-CIs6X6p7.js","assets/game-Cw4MkK3p.css","assets/games-CBx8g3Sn.js","assets/host-CFrAhajs.js","assets/index-6vgE56yf.css","assets/index-AfHUlCfq.js","assets/journal-gS-iH4f2.js","assets/live-5fA0LKGc.js","assets/live-CzGXP-Ua.js","assets/messages-C96ub6Ek.js","assets/messages-CCILw2Lo.js","assets/messages-Ca1ig_aw.js","assets/messages-Cw4i2N8i.js","assets/messages-DaSBSf3D.js","assets/names-m5ltmtoX.js","assets/notation-D03QhXW7.js","assets/online-CnsojS3t.js","assets/online-DfFSGhbK.css","assets/own-games-uxtyA7E-.js","assets/parts-ul2aX8s_.js","assets/pdn-D6eYLSUi.js","assets/persistence-DxpON215.js","assets/progress-BP9V9nNq.js","assets/progress-DCHuB_u8.js","assets/puzzles-BoPlrDOk.css","assets/puzzles-CNA-Yteq.js","assets/read-game-BrajYhkR.js","assets/record-CsLQ7M5K.js","assets/result-text-BYYOGKir.js","assets/rules-kJCWbgCJ.js","assets/saved-game-B1_7pJg-.js","assets/setup-DE08srQl.js","assets/share-By8fqMFH.js","assets/start-CA31u4Vu.js","assets/statistics-B3A-XFKP.js","assets/statistics-jDQWyQhb.css","assets/transfer-CuqHu_YD.css","assets/turkish-DC0bIwFq.bin","assets/turkish-ZdmzEMws.js","assets/use-answer-mxC9KA9x.js","assets/use-transfer-Xq7CV_Pf.js","assets/utils-Ba5T5P4q.js","assets/warn-BZDUT39I.js","assets/worker-BAcsIj8Q.js","assets/worker-FgWj55bA.js","favicon.svg","index.html","licences.txt","manifest.webmanifest"]};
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

