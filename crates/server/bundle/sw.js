const BUILD = {"version":"cfbb2f381ec85f7a","files":["assets/AccountScreen-D7CmuGXM.js","assets/AnalysisScreen-2WGmFQra.css","assets/AnalysisScreen-lyve2SfX.js","assets/AppStatus-D79EaHHP.js","assets/AppStatus-DgFjgw-K.css","assets/BackupScreen-MIBlvl3o.js","assets/EditorScreen-BQz4a258.css","assets/EditorScreen-FqpiBUnc.js","assets/ExerciseBoard-U5RATfkI.js","assets/Frame-Bq0k6Srj.js","assets/GameLinks-BB_UfzRl.js","assets/GameScreen-BmJTyLM2.js","assets/GameScreen-CR6PpOkB.js","assets/HomeScreen-C9yz8ouL.css","assets/HomeScreen-CRi6KTnK.js","assets/ImportScreen-Dg2oZE3p.js","assets/LeaderboardScreen-DVlHcvWx.js","assets/LessonScreen-CBQPmarX.js","assets/LessonsScreen-BOesqk_K.js","assets/LessonsScreen-DFR-6XX5.css","assets/LibraryScreen-Dxnsm6Ka.css","assets/LibraryScreen-n_AYFwxK.js","assets/LobbyScreen-DC1FuXCG.js","assets/Moderation-BE2rd1A6.js","assets/NearbyScreen-Cq_1QyZf.css","assets/NearbyScreen-DnWjjlRI.js","assets/NewGameScreen-C0MoeOSp.js","assets/NewRoomScreen-BfnRWj-0.js","assets/NothingYet-NjD-GxOm.js","assets/ParentalScreen-CosQI6vN.js","assets/PdnButtons-MApOFMkQ.js","assets/PinForms-22IsBLIF.css","assets/PinForms-TTggzHd7.js","assets/Position-BrpGbzZY.js","assets/ProfileScreen-BDMBqp0x.js","assets/PuzzleScreen-C4VsP0nz.js","assets/PuzzlesScreen-Cwdu9-hr.js","assets/RatingChange-2Wzx0JaT.js","assets/RatingChange-CsF32QAt.css","assets/RenameDialog-Cr04c3y9.js","assets/RequestForm-COH7dJwY.js","assets/RestScreen-CzLhFXYl.js","assets/ReviewScreen-ClGqoC1W.js","assets/ReviewScreen-CyhQN7Wg.css","assets/RoomScreen-C3eTHqtp.js","assets/RuleCards-aFIllUFn.js","assets/RulesScreen-C2P_5-XS.js","assets/RulesScreen-CpY891rv.css","assets/SettingsScreen-C5yjxe8g.css","assets/SettingsScreen-DPmXwXRL.js","assets/SetupForm-DH5abY2G.css","assets/SetupForm-DojTqLVh.js","assets/SlowForm-D2i4EHy7.js","assets/StatisticsScreen-CtdDXLb7.js","assets/StudyLayout-C2IMR4mI.css","assets/StudyLayout-x_dvXZsI.js","assets/art.worker-BAokrPYh.js","assets/board-Coq_i1NL.css","assets/board-DdZzrQb5.js","assets/choices-L-_a3EJG.js","assets/countdown-CQcLygFG.js","assets/dama_wasm_bg-CT0Js3WV.wasm","assets/dameo-CY6QKsef.bin","assets/dameo-DnfUy6Og.js","assets/dameo-diagonal-ButdZxK8.bin","assets/dameo-diagonal-DRs8YJp-.js","assets/engine-BZV3WCEm.js","assets/exercise-ClCaJDeM.js","assets/files-DKPbIuSh.js","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2","assets/game-Cj1wkKEO.js","assets/game-Cw4MkK3p.css","assets/games-KJ2lGorU.js","assets/host-DAHYGd-x.js","assets/index-6vgE56yf.css","assets/index-JeealZ6R.js","assets/journal-Dd8CDK-7.js","assets/live-1ZvG0lNv.js","assets/live-Dnri1kmO.js","assets/messages-B9IiPY4n.js","assets/messages-COufKrb6.js","assets/messages-Cxh54m85.js","assets/messages-DkNObXbW.js","assets/messages-y9FOiIeR.js","assets/names-CXAxuqS7.js","assets/notation-D03QhXW7.js","assets/online-DfFSGhbK.css","assets/online-F8UpnILC.js","assets/own-games-DYYX7h_j.js","assets/parts-CoUhjO90.js","assets/pdn-BYmPk6_h.js","assets/persistence-DxpON215.js","assets/progress-BWb-lS-O.js","assets/progress-Dgm-9o_k.js","assets/puzzles-BoPlrDOk.css","assets/puzzles-x_KuL9-1.js","assets/read-game-0Bt8jTnu.js","assets/record-DxEqeNQW.js","assets/result-text-CNCJzNoM.js","assets/rules-R0NAf_CS.js","assets/saved-game-BwNcHeTf.js","assets/setup-CFWCA5Fd.js","assets/share-BV7mNVP0.js","assets/start-Cp_RyHIf.js","assets/statistics-C3NAH8fl.js","assets/statistics-jDQWyQhb.css","assets/transfer-CuqHu_YD.css","assets/turkish-DC0bIwFq.bin","assets/turkish-ZdmzEMws.js","assets/use-answer-BcRBkfkW.js","assets/use-transfer-DAHyaQG2.js","assets/utils-Ba5T5P4q.js","assets/warn-D8LoxrNe.js","assets/worker-BAcsIj8Q.js","assets/worker-FgWj55bA.js","favicon.svg","index.html","licences.txt","manifest.webmanifest"]};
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

