const BUILD = {"version":"f5b0af85dfd99d80","files":["assets/AccountScreen-CXwcVTYS.js","assets/AnalysisScreen-BWZyJNR2.js","assets/AnalysisScreen-CSwrOCRQ.css","assets/AsyncForm-mBOCGNKy.js","assets/BackupRoute-DHL_CmgG.css","assets/BackupRoute-nzsvbi36.js","assets/BreakScreen-CWu9BuX_.js","assets/Choices-CN_mqR3h.js","assets/EditorScreen-D3-HOr1n.css","assets/EditorScreen-DcnmNx4t.js","assets/Frame-B5p4jZaz.css","assets/Frame-XToh9utQ.js","assets/GameScreen-CF_38lxo.js","assets/GameScreen-D5JHC0ul.js","assets/ImportScreen-B2eEDICa.css","assets/ImportScreen-Di_dyQ8X.js","assets/LeaderboardScreen-qBMinqgQ.js","assets/LessonScreen-DxAiXPNI.js","assets/LessonsScreen-DFR-6XX5.css","assets/LessonsScreen-cpSrRhCE.js","assets/LibraryScreen-DJpO1W2a.js","assets/LibraryScreen-Dxnsm6Ka.css","assets/LobbyScreen-CDKT7ZMH.js","assets/Moderation-BjTBaxWB.js","assets/NearbyScreen-DipkADX7.css","assets/NearbyScreen-DskpVMLZ.js","assets/NewGameScreen-VeLAENUs.js","assets/NewRoomScreen-D_YkH5IK.js","assets/Outcomes-DP5t7WFQ.css","assets/Outcomes-_MmYOyrg.js","assets/ParentalScreen-CZqaVAOq.js","assets/PositionChoice-DSM9c40N.js","assets/ProfileScreen-Bszsri4D.js","assets/PuzzleScreen-BudvbXj9.js","assets/PuzzlesScreen-Dl0xMiP8.js","assets/QrCode-DRMewvbA.js","assets/QrCode-DWmaGmQj.css","assets/RatingChange-CsF32QAt.css","assets/RatingChange-D24gwLgf.js","assets/RequestForm-BvJtKlow.js","assets/ReviewScreen-DahsGi1M.js","assets/ReviewScreen-n2IYYXNN.css","assets/RoomScreen-DZ3yr0Jb.js","assets/RuleCards-BJpuujLl.js","assets/RuleCards-ByoS57HP.css","assets/RulesScreen-MfrCKYmt.css","assets/RulesScreen-X0fQEaSd.js","assets/SecretField-BYdU4fSN.js","assets/SecretField-QgwkBfHQ.css","assets/SettingsScreen-DiUpWBNl.js","assets/StartPosition-DiViH6Bk.css","assets/StartPosition-v010RGSx.js","assets/StatisticsScreen-CcwC-gIw.js","assets/StatisticsScreen-DnxU33QV.css","assets/art.worker-BHVFA8an.js","assets/browser-check-eac08b78.js","assets/browser-notice-51a3ddb9.js","assets/channel-Cg2ldXRa.js","assets/choices-DxP_A6G0.js","assets/countdown-BkhXPgjl.js","assets/dameo-CY6QKsef.bin","assets/dameo-DnfUy6Og.js","assets/dameo-diagonal-ButdZxK8.bin","assets/dameo-diagonal-DRs8YJp-.js","assets/decode-CMYzUWqu.js","assets/engine_bg-birCg0Zu.wasm","assets/engine_simd_bg-CkKG7lTE.wasm","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2","assets/game-43Xsmm9V.css","assets/game-DuYs6USz.js","assets/index-Bf0ge11o.css","assets/index-DYGwhsu4.js","assets/limits-rf8VGcy2.js","assets/messages-C9fRYSSX.js","assets/messages-Cnf_F5kt.js","assets/messages-CvyWr9r_.js","assets/messages-XnccOhUC.js","assets/nearby_bg-BC4_oR3Q.wasm","assets/parts-B02BWOPc.js","assets/pdn_bg-CI3VkQkd.wasm","assets/phone-DDfcDio7.js","assets/phone-DTlbhCuv.css","assets/progress-BhFYsCJx.js","assets/progress-a4FDlt_g.js","assets/puzzles-BoPlrDOk.css","assets/puzzles-CuUI2-ma.js","assets/read-game-D5J5egE6.js","assets/remote-game-C_XBs-S_.js","assets/rolldown-runtime-BLXQ4ufn.js","assets/rules_bg-CfpL2qvi.wasm","assets/settings-0Gm6VTJc.css","assets/settings-I3b0EYVd.js","assets/sha2-C60l_0Sy.js","assets/share-Csx_lVvo.js","assets/study-CgvbVHHV.js","assets/study-odvmQJaX.css","assets/terms-CRNS1Md4.js","assets/tr-BB9-Ylne.js","assets/turkish-DC0bIwFq.bin","assets/turkish-ZdmzEMws.js","assets/use-is-live-RKKZAxpa.js","assets/use-request-CJamms3z.js","assets/use-transfer-CK06Etjb.js","assets/worker-D2TujI1O.js","assets/worker-eXNvvuaw.js","favicon.svg","index.html","licences.txt","manifest.webmanifest"],"simdProbe":[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,6,1,4,1,1,123,11],"engines":{"plain":"assets/engine_bg-birCg0Zu.wasm","simd":"assets/engine_simd_bg-CkKG7lTE.wasm"}};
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

