const BUILD = {"version":"cb5d07d2de1c2b0e","files":["assets/AccountScreen-BPVTwMYz.js","assets/AnalysisScreen-CSwrOCRQ.css","assets/AnalysisScreen-DxUEMHVk.js","assets/AsyncForm-BJQV12vt.js","assets/BackupRoute-DHL_CmgG.css","assets/BackupRoute-DKD7y-tm.js","assets/BreakScreen-DjsI_Ncf.js","assets/Choices-DWmtPDBv.js","assets/EditorScreen-D2jUWwcf.js","assets/EditorScreen-D3-HOr1n.css","assets/Frame-B5p4jZaz.css","assets/Frame-BO5O27rT.js","assets/GameScreen-BdWDOFsF.js","assets/GameScreen-Di4dh25-.js","assets/ImportScreen-B2eEDICa.css","assets/ImportScreen-DaVQyuFG.js","assets/LeaderboardScreen-D3az_1na.js","assets/LessonScreen-Uv4qYS69.js","assets/LessonsScreen-DFR-6XX5.css","assets/LessonsScreen-DpqkLd2g.js","assets/LibraryScreen-Cclm77Lt.js","assets/LibraryScreen-Dxnsm6Ka.css","assets/LobbyScreen-Bl_ookPA.js","assets/Moderation-Dgb58TKe.js","assets/NearbyScreen-5vGFspiG.js","assets/NearbyScreen-DipkADX7.css","assets/NewGameScreen-ncbIDoMp.js","assets/NewRoomScreen-Cv_Qwd8R.js","assets/Outcomes-BSBLf2On.js","assets/Outcomes-DP5t7WFQ.css","assets/ParentalScreen-Beiv7Mbn.js","assets/PositionChoice-EDozxdJ4.js","assets/ProfileScreen-yhNezzmq.js","assets/PuzzleScreen-B_2iEb59.js","assets/PuzzlesScreen-C8QQKjcZ.js","assets/QrCode-Cfws177s.js","assets/QrCode-DWmaGmQj.css","assets/RatingChange-CAbQiA1l.js","assets/RatingChange-CsF32QAt.css","assets/RequestForm-CX4JUiNu.js","assets/ReviewScreen-BxRmhreF.js","assets/ReviewScreen-n2IYYXNN.css","assets/RoomScreen-CAISvUKT.js","assets/RuleCards-BB_tZD3S.js","assets/RuleCards-ByoS57HP.css","assets/RulesScreen-4ZqX-nVT.js","assets/RulesScreen-MfrCKYmt.css","assets/SecretField-BdLIIzMb.js","assets/SecretField-QgwkBfHQ.css","assets/SettingsScreen-C2JFCFwl.js","assets/StartPosition-B-wB9NZo.js","assets/StartPosition-DiViH6Bk.css","assets/StatisticsScreen-DnxU33QV.css","assets/StatisticsScreen-otJMb-yo.js","assets/art.worker-BHVFA8an.js","assets/browser-check-eac08b78.js","assets/browser-notice-51a3ddb9.js","assets/channel-WNkt16Gy.js","assets/choices-Ddwp2UZZ.js","assets/countdown-BU1xAwdG.js","assets/dameo-CY6QKsef.bin","assets/dameo-DnfUy6Og.js","assets/dameo-diagonal-ButdZxK8.bin","assets/dameo-diagonal-DRs8YJp-.js","assets/decode-Ct68i4a5.js","assets/engine_bg-birCg0Zu.wasm","assets/engine_simd_bg-CkKG7lTE.wasm","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2","assets/game-43Xsmm9V.css","assets/game-BFobybeG.js","assets/index-Bf0ge11o.css","assets/index-Bn6F8IQO.js","assets/limits-BQ6g-441.js","assets/messages-5ub2-YKJ.js","assets/messages-BS9_T-f4.js","assets/messages-DdNgzoM5.js","assets/messages-DnNZ9kJc.js","assets/nearby_bg-BC4_oR3Q.wasm","assets/parts-BTgJaLfX.js","assets/pdn_bg-CI3VkQkd.wasm","assets/phone-CWeyIwhW.js","assets/phone-DTlbhCuv.css","assets/progress-9mmXdmke.js","assets/progress-B96TyJ8g.js","assets/puzzles-5c3H4byf.js","assets/puzzles-BoPlrDOk.css","assets/read-game-DUiiWGcU.js","assets/remote-game-B-NxFxcp.js","assets/rolldown-runtime-BLXQ4ufn.js","assets/rules_bg-CfpL2qvi.wasm","assets/settings-0Gm6VTJc.css","assets/settings-Bp4q_d2I.js","assets/sha2-20hqLf8g.js","assets/share-BI279ZAk.js","assets/study-DskpZiqk.js","assets/study-odvmQJaX.css","assets/terms-Dm2oBzm9.js","assets/tr-BB9-Ylne.js","assets/turkish-DC0bIwFq.bin","assets/turkish-ZdmzEMws.js","assets/use-is-live-DMcuawHw.js","assets/use-request-BD6lgG34.js","assets/use-transfer-BFp9EbNh.js","assets/worker-D2TujI1O.js","assets/worker-eXNvvuaw.js","favicon.svg","index.html","licences.txt","manifest.webmanifest"],"simdProbe":[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,6,1,4,1,1,123,11],"engines":{"plain":"assets/engine_bg-birCg0Zu.wasm","simd":"assets/engine_simd_bg-CkKG7lTE.wasm"}};
const SCOPE = self.registration.scope;
/** Several copies of the app may share an origin, and with it the caches. */
const PREFIX = `dama ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
/** The names in this folder hold a hash of the content, so any build's copy will do. */
const HASHED = `${SCOPE}assets/`;
/** Lockdown Mode may have taken WebAssembly away since the app was installed. */
const HAS_SIMD = typeof WebAssembly !== "undefined" && WebAssembly.validate(new Uint8Array(BUILD.simdProbe));
const UNUSED_ENGINE = HAS_SIMD ? BUILD.engines.plain : BUILD.engines.simd;
const ADDRESSES = new Set(BUILD.files.filter((file) => file !== UNUSED_ENGINE).map((file) => addressOf(new URL(file, SCOPE).href)));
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
	const isFallbackPage = address !== SCOPE && response.headers.get("content-type")?.startsWith("text/html");
	if (!response.ok || isFallbackPage) throw new Error(`${address} is missing`);
	return response;
}
/** Fetches one file at a time, to leave bandwidth for the page. What a failed try fetched is kept for the next. */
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
	const reply = { current: ADDRESSES.has(event.data.entry) };
	event.source?.postMessage(reply);
	if (reply.current) event.waitUntil(dropOlderCachesIfAlone());
});

