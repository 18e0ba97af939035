const BUILD = {"version":"6c9ff86a3b4f07dd","files":["assets/AccountScreen-BoYxTZzE.js","assets/AnalysisScreen-BlT3N5Ha.js","assets/AnalysisScreen-CSwrOCRQ.css","assets/AsyncForm-DhOutczw.js","assets/BackupRoute-DHL_CmgG.css","assets/BackupRoute-DjkVsg6x.js","assets/BreakScreen-BMLeeLug.js","assets/Choices-DgVHyZmR.js","assets/EditorScreen-D3-HOr1n.css","assets/EditorScreen-DSPHb3Nm.js","assets/Frame-9NtxjO-g.js","assets/Frame-B5p4jZaz.css","assets/GameScreen-DQzTWSLC.js","assets/GameScreen-DcpthZ9F.js","assets/ImportScreen-B2L95IaE.js","assets/ImportScreen-B2eEDICa.css","assets/LeaderboardScreen-Tw1ix_Vv.js","assets/LessonScreen-Qp9QGoxp.js","assets/LessonsScreen-3ZYhKgp1.js","assets/LessonsScreen-DFR-6XX5.css","assets/LibraryScreen-Dxnsm6Ka.css","assets/LibraryScreen-vFv80Q7X.js","assets/LobbyScreen-DC7wg-98.js","assets/Moderation-CDQ8kPZm.js","assets/NearbyScreen-DipkADX7.css","assets/NearbyScreen-Dn0YibGS.js","assets/NewGameScreen-DOMriOpF.js","assets/NewRoomScreen-7twydDmE.js","assets/Outcomes-DEmn_F5P.js","assets/Outcomes-DP5t7WFQ.css","assets/ParentalScreen-q-XLytP_.js","assets/PositionChoice-BaAENoGW.js","assets/ProfileScreen-BFRybTC-.js","assets/PuzzleScreen-bypzWAPd.js","assets/PuzzlesScreen-BzYVS-6m.js","assets/QrCode-DWmaGmQj.css","assets/QrCode-qsbUczWf.js","assets/RatingChange-BxO2YKWF.js","assets/RatingChange-CsF32QAt.css","assets/RequestForm-XuGsscGR.js","assets/ReviewScreen-BtzDkw1T.js","assets/ReviewScreen-n2IYYXNN.css","assets/RoomScreen-DzCQlD2L.js","assets/RuleCards-B2x7aLjE.js","assets/RuleCards-ByoS57HP.css","assets/RulesScreen-DS4aVUSc.js","assets/RulesScreen-MfrCKYmt.css","assets/SecretField-BraHRB1E.js","assets/SecretField-QgwkBfHQ.css","assets/SettingsScreen-aTDj4Djm.js","assets/StartPosition-CxqW4Mvu.js","assets/StartPosition-DiViH6Bk.css","assets/StatisticsScreen-Cf-TVxyI.js","assets/StatisticsScreen-DnxU33QV.css","assets/art.worker-BHVFA8an.js","assets/browser-check-eac08b78.js","assets/browser-notice-51a3ddb9.js","assets/channel-BIvDwXel.js","assets/choices-hgy2PRHW.js","assets/countdown-DF3Zhv52.js","assets/dameo-CY6QKsef.bin","assets/dameo-DnfUy6Og.js","assets/dameo-diagonal-ButdZxK8.bin","assets/dameo-diagonal-DRs8YJp-.js","assets/decode-Baiw_lyD.js","assets/engine_bg-birCg0Zu.wasm","assets/engine_simd_bg-CkKG7lTE.wasm","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2","assets/game-43Xsmm9V.css","assets/game-B3qD9JIN.js","assets/index-Bf0ge11o.css","assets/index-CCioLwdc.js","assets/limits-Dk2fslh1.js","assets/messages-BEiJYBfO.js","assets/messages-BLx_c_AM.js","assets/messages-BzolVNDK.js","assets/messages-DUboZZw4.js","assets/nearby_bg-BC4_oR3Q.wasm","assets/parts-DvsaXy8I.js","assets/pdn_bg-CI3VkQkd.wasm","assets/phone-BhnIpd6R.js","assets/phone-DTlbhCuv.css","assets/progress-B6nxbFdO.js","assets/progress-BhCy9URY.js","assets/puzzles-BoPlrDOk.css","assets/puzzles-DS8nX1jI.js","assets/read-game-DtY5vSgn.js","assets/remote-game-D0oCrc-s.js","assets/rolldown-runtime-BLXQ4ufn.js","assets/rules_bg-CfpL2qvi.wasm","assets/settings-0Gm6VTJc.css","assets/settings-D8bN_Cv2.js","assets/sha2-CgMIDQGR.js","assets/share-BEH3fyF2.js","assets/study-C0Mi4UYP.js","assets/study-odvmQJaX.css","assets/terms-B8Nu6O0d.js","assets/tr-BB9-Ylne.js","assets/turkish-DC0bIwFq.bin","assets/turkish-ZdmzEMws.js","assets/use-is-live-Ci997yYa.js","assets/use-request-CXBA2d88.js","assets/use-transfer-Cre2f25b.js","assets/worker-D2TujI1O.js","assets/worker-eXNvvuaw.js","favicon.svg","index.html","licences.txt","manifest.webmanifest"],"simdProbe":[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,6,1,4,1,1,123,11],"engines":{"plain":"assets/engine_bg-birCg0Zu.wasm","simd":"assets/engine_simd_bg-CkKG7lTE.wasm"}};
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

