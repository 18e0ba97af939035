const BUILD = {"version":"1fb5e97f1de8d369","digests":{"assets/AccountScreen-6mEpmvsY.js":"a5ccf1c5ce2197356e06c9b15ce46b61","assets/AnalysisScreen-CWrfcIvr.js":"5d70b7af7595bee236880d12f67fc068","assets/AnalysisScreen-CatdLWQP.css":"d3d4be63b115099ba1fc81d393eb9a6f","assets/AsyncForm-BgSPlZ7l.js":"6e2bcb5d640e85783102403847b704e2","assets/BackupRoute-CoNyIL81.js":"ae111db4e15630ecc4225a815476fca9","assets/BackupRoute-DHL_CmgG.css":"464f5c8398d9c03bfb3c66a87aa25c82","assets/BreakScreen-DJs5VNEq.js":"80c4161544dda0c40eb879d7846c6e03","assets/Choices-BkTLuU1i.js":"f820f82ac75de3eb3cb750068cee96d3","assets/DraftsScreen-Cxbehikm.css":"2bda1517a691401b18efceccd169e4f5","assets/DraftsScreen-_l6eiIl0.js":"a73b315ebdbbbd934a651f0d39b8ce97","assets/EditorScreen-D3-HOr1n.css":"b0575405a4daf598ebde13e0705268e3","assets/EditorScreen-pDBSkuTj.js":"bd7a99fef289870de5311d916fcfb7c3","assets/Frame-B7P3rMgF.js":"f6253a4019d4110ad1ff95b2a44e21a1","assets/Frame-Cvi0Uc9q.css":"2ab51705ab79e2049edca75916eec87c","assets/GameScreen-Btlf3Dg5.js":"441906fc4c2434e53a0eff657584a80f","assets/GameScreen-DYaCj8Y8.js":"9f68d67ed555e1158fb51650f8df0205","assets/ImportScreen-B2eEDICa.css":"5658aebc70a4e7cba77018c512213095","assets/ImportScreen-KcLikLgq.js":"199db13e116e1cc68300468f592122f1","assets/LeaderboardScreen-CPSe6qZb.js":"fecbc95e585ade3588cbc4b04b14e67b","assets/LessonScreen-CPSIhD5m.js":"c39cbe101e81c6a0a893b612a04613bf","assets/LessonsScreen-BEsmQQWQ.js":"1405dd5b9da68fbccd3861cba2a7c143","assets/LessonsScreen-DFR-6XX5.css":"0cfde13bec42ca03cb1c26acb6185cb8","assets/LibraryScreen-B60TavDO.css":"f088d1ca945ebe0f97733ec0efad079c","assets/LibraryScreen-DW7oI-Li.js":"8387f8d5cef80f102f5d8eb91bc7c2d5","assets/LobbyScreen-2jJ4JgUL.js":"f2172d58e8985636cc42d5ed8cb513ff","assets/Moderation-Cm3ii8En.js":"e02a57b8b989889867746fe3e9499980","assets/NearbyScreen-BJ2fZs1y.js":"c73db4cd484df3bcab88bc7dcc9c09a1","assets/NearbyScreen-DipkADX7.css":"e5431c25e9284df36b4d3cf9d7984a07","assets/NewGameScreen-Cdi81frf.js":"8fea9b91574d6570efbe1942037fc67e","assets/NewRoomScreen-yvNmEkJy.js":"b64d9559de98509150286a50a3fb5540","assets/Outcomes-CWsmwiub.css":"cba3fa8dc0bf38b850edf99337795444","assets/Outcomes-DnygAaAe.js":"9418334e9d5ca1ee706f3aef73688b90","assets/ParentalScreen-BpYvO9MY.js":"073624d30a54d7b6fac4859e3e2a9b6e","assets/PositionChoice-C7mp5eGI.js":"8001fcbd694166379cbe9ec5a5cdae2e","assets/ProfileScreen-CPYic9Wu.js":"f9dc2d44135a5da4b4bce96541ab7191","assets/PuzzleScreen-DL3l7810.js":"252a97276d256dc64bef15cc4db7f9a9","assets/PuzzlesScreen-DtC2YUu3.js":"4402a699a7c750b224fed36b54f204f1","assets/QrCode-DWmaGmQj.css":"d0e7ff3cbed9eb215baa8927a1993dbd","assets/QrCode-jPhNY4lS.js":"b6df0c90f5f2268de87535f6b5a9d514","assets/RatingChange-BCayjUDs.js":"6c5e4f0f64732eab2acec6307c921f69","assets/RatingChange-BQ_im9Bb.css":"1925f022c6c05d6b76533c0cd721cee9","assets/RequestForm-CsWVVp9x.js":"ce7574fee91ad9940e1c18ef258894cc","assets/ReviewScreen-BN6FAiMP.js":"0ec8a7ed395ef0c28607a817d66a9981","assets/ReviewScreen-NYdImLoa.css":"54dd48311208316269c89d07dc0f3086","assets/RoomScreen-CZe4yhMk.js":"5402a023bd0641f5a47c1977d002e5ce","assets/RuleCards-BWYqVLp_.js":"0047f23cf06c9eb93d5249261e3d2da5","assets/RuleCards-ByoS57HP.css":"ef2782e21246c3770184b75e7ae2bed2","assets/RulesScreen-BK-igufN.js":"ea54d415af97992d2e8b5a2ffd842394","assets/RulesScreen-MfrCKYmt.css":"02956d9f3b97394b4c7f25e97a24ab6b","assets/SecretField-1gUuHAf8.js":"f435c9c9fb20d7679c76a84f99aa4817","assets/SecretField-QgwkBfHQ.css":"fa844cae03ca6c83d985fbac51bcefda","assets/SettingsScreen-B0Xr1SGb.js":"9e2342cf53d3ec52922b39806b1a0e0f","assets/StartPosition-DiViH6Bk.css":"5c8c58a6f10c13b386e75559da83290c","assets/StartPosition-yR1wgyYE.js":"47e4a4327d70513d1cd29e2ce824f365","assets/StatisticsScreen-DnxU33QV.css":"b9ace58deec95ee9d886d51b8f33e2c5","assets/StatisticsScreen-SAK0vB0r.js":"1ba8323f8183ba25bbbdd1160f2d7ca2","assets/art.worker-BHVFA8an.js":"2838daad4f4aedbddc0a5a5ef8bdd8a2","assets/browser-check-eac08b78.js":"eac08b780d8d391c435d905e32ddc186","assets/browser-notice-51a3ddb9.js":"51a3ddb9c873634fc017d08c47b1f32f","assets/channel-E6Gvurk1.js":"a82944be4b39de760c3e9b7f66e82c5c","assets/choices-DtrkC3HJ.js":"61d27ac69e8d0918ad89554fdd72ca11","assets/countdown-jXnCQkHo.js":"0a459d8fc002e6e95971f1a2341af605","assets/dameo-CY6QKsef.bin":"838154b6790787de8db2eb651b34e92a","assets/dameo-DnfUy6Og.js":"ebbbf1cb8c437c1e2ebbd528a128070d","assets/dameo-diagonal-ButdZxK8.bin":"120832157013a8e5b901eb91cb627a11","assets/dameo-diagonal-DRs8YJp-.js":"dc2c658afadea6f4c1ad71947b00ccee","assets/decode-b-5ydEef.js":"3ac01ea2ecfdec7008101a661aeba6f6","assets/drafts-gNZkw1G1.js":"56373b3b74ac62c4ac0b381ff883ef74","assets/engine_bg-mbh5xoFY.wasm":"4faae2681ac58571344e8d58e0289d6d","assets/engine_simd_bg-DVR_joxY.wasm":"d3e85479338a8368d1ce71aa20daaf50","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2":"48268965c73614e0dfae35291c980d1e","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2":"0c1f61f79bbc1ee1676e9e84cc062066","assets/game-CJQGPcXp.css":"6618a2d5571e023fb18aed997a73c5c3","assets/game-CxlRtNcg.js":"f3f3bcc052d3e2e586a78769a0c12956","assets/history-Dtf-d12f.js":"084d12549bf01e01839c77157c0756ac","assets/index-DH_WXx_E.css":"b1caf2d3d8d6ffe513bad5fe06e1eb48","assets/index-DSdNLHSe.js":"ed75c0d188148c65af40aa8e01bcf747","assets/messages-B-k-BDw9.js":"5305fb5e3d1528f99a2b3f1ddcc9d9e5","assets/messages-BrKZvE-A.js":"7d5b5538ba622bf2b891e2502c63c574","assets/messages-DFNQaOoc.js":"b5f36345829d0d146e478f9e1594bf97","assets/messages-xmSrcryS.js":"604422bd7057534fc51b4f9fa4e0ad4c","assets/nearby_bg-4tAKwznG.wasm":"fc3da8e34ab6f50b8494526871f0df97","assets/parts-C0A7QvkF.js":"b691e9b1a4d091ba88fabc5df802116e","assets/pdn_bg-wpN3EuO8.wasm":"dc9c9e27c1a6caf670fceafccb1bf9f7","assets/phone-DTlbhCuv.css":"22504f74177abd75da879639d07de8cc","assets/phone-s6-u2Qe_.js":"9334effb8893042ebb9adb96161cc848","assets/progress-CONVhJuY.js":"5ef05748d96902f160d31e345792d232","assets/progress-CjkvXMMm.js":"b399a847d29756c709bb39b585e3d389","assets/puzzles-BoPlrDOk.css":"0dc37487dfd417d4083cf9406c13ba0f","assets/puzzles-Cw3vqwpJ.js":"61c2ef04f83f9aca4aecdeda4f81525f","assets/read-game-DDktsdnq.js":"9892b0624abc4d834d3fd0d594a34569","assets/record-BhJiqnmN.js":"7a80730c8a1c449c7467072802192ee5","assets/refresh-Bit4jXfV.js":"3dde1f1ba54a4bc7060a2a857b0c2c41","assets/remote-game-C_1BeNzc.js":"8f9f53f1045e8d4495a4b690ce2ef88b","assets/restore-BgoXbaG7.js":"975f6d172f96d7516a17ac21500f1e87","assets/rolldown-runtime-BLXQ4ufn.js":"a48dc314a578fa826f7bf2a99d74dd7a","assets/rules_bg-BNZorIPM.wasm":"3cd25c59d5aabaef3f3b22085c0e688e","assets/settings-BnmggRPF.js":"214cf3fcb6ffd4d193774a8babe8a779","assets/settings-Cv3xu6Hb.css":"22cc7400ca6dd4522b40fd68e935b173","assets/sha2-Ca_R1cOB.js":"170ab8f9a879e5bebc060145f7f33c07","assets/share-B1e4ExRR.js":"12bea5a16ce27a92232cf1752e29ecf5","assets/study-crNYIUEo.js":"49e16e7b14a81c95a041c1016f5d86c8","assets/study-odvmQJaX.css":"37952f05699dc02f8651f65b0c9883c1","assets/terms-DKqhGMUu.js":"ebbb55f4f4c34f61f3bbb110ea69daf1","assets/tr-C2EjM4j7.js":"3a3c3710ddddc99013bf9f66600d8f46","assets/turkish-DC0bIwFq.bin":"19423fe617600cff445d3eb4ae1eacc7","assets/turkish-ZdmzEMws.js":"458e272f9fea9f0267d4a53deec59476","assets/use-is-live-BE0GnK-o.js":"6dca755737b17a36f6624376fc7f54b1","assets/use-request-DuyfdVY4.js":"20133db342da1963276f807972f41fb4","assets/use-transfer-Dq99XB-E.js":"16d312c9d5da3b61003db46622ec821e","assets/worker-2KnzMceK.js":"7989c1e74990e9c107e923e861b74ab5","assets/worker-CYUiukvL.js":"8940fc1d8531bca4e9a83c2101fe5f8a","favicon.svg":"44c7a507efadf55962ae632720f2046f","index.html":"0598f6050e1709b3f7e26bd01d060b77","licences.txt":"21fb63dcba341021a697030585624aea","manifest.webmanifest":"4e2c974b5b2d0c189279abc5c8594bbe"},"pageNeeds":["assets/browser-check-eac08b78.js","assets/index-DH_WXx_E.css","assets/index-DSdNLHSe.js"],"simdProbe":[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,6,1,4,1,1,123,11],"engines":{"plain":"assets/engine_bg-mbh5xoFY.wasm","simd":"assets/engine_simd_bg-DVR_joxY.wasm"}};
const SCOPE = self.registration.scope;
/** Several copies of the app may share an origin, and with it the caches. */
const PREFIX = `dama ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
/** The names in this folder hold a hash of the content, so any build's copy will do. */
const HASHED = `${SCOPE}assets/`;
/** Lockdown Mode may have taken WebAssembly away since the app was installed. */
const HAS_SIMD = typeof WebAssembly !== "undefined" && WebAssembly.validate(new Uint8Array(BUILD.simdProbe));
const UNUSED_ENGINE = HAS_SIMD ? BUILD.engines.plain : BUILD.engines.simd;
const DIGESTS = new Map(Object.entries(BUILD.digests).filter(([file]) => file !== UNUSED_ENGINE).map(([file, digest]) => [addressOf(new URL(file, SCOPE).href), digest]));
/** Some hosts redirect `index.html` to its folder, and a redirected answer may not be served to a navigation. */
function addressOf(url) {
	const { origin, pathname } = new URL(url);
	return origin + pathname.replace(/\/index\.html$/, "/");
}
/** This build's own copy comes first, since an older worker may not have checked its copies. */
async function cached(address) {
	const own = await caches.match(address, {
		ignoreVary: true,
		cacheName: CACHE
	});
	return own ?? (address.startsWith(HASHED) ? caches.match(address, { ignoreVary: true }) : undefined);
}
/** Whether an answer is this build's file. During an upgrade, it may come from a server that has another build. */
async function isOwn(address, response) {
	const bytes = await response.clone().arrayBuffer();
	const hex = Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)), (byte) => byte.toString(16).padStart(2, "0"));
	if (hex.join("").startsWith(DIGESTS.get(address))) return true;
	if (address !== SCOPE) return false;
	// Hosts and proxies add to pages. One that starts this build's scripts is this build's page all the same.
	const page = new TextDecoder().decode(bytes);
	return BUILD.pageNeeds.every((file) => page.includes(file));
}
/** Undefined if the host has something else at this address. */
async function download(address, cache) {
	const response = await fetch(address, { cache });
	return response.ok && await isOwn(address, response) ? response : undefined;
}
async function obtain(address) {
	if (!address.startsWith(HASHED)) return download(address, "no-cache");
	const known = await cached(address);
	if (known && await isOwn(address, known)) return known;
	// The browser keeps these for a year, a wrong answer included.
	return await download(address, "default") ?? download(address, "reload");
}
/** Fetches one file at a time, to leave bandwidth for the page. What a failed try fetched is kept for the next. */
async function install() {
	const cache = await caches.open(CACHE);
	for (const address of DIGESTS.keys()) {
		const response = await obtain(address);
		if (response) await cache.put(address, response);
		else if (address === SCOPE || address.startsWith(HASHED)) throw new Error(`${address} is missing, or is not of this build`);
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
	if (event.request.method !== "GET" || !(DIGESTS.has(address) || address.startsWith(HASHED))) return;
	const known = cached(address).catch(() => undefined);
	event.respondWith(known.then((response) => response ?? fetch(event.request)));
});
self.addEventListener("message", (event) => {
	const reply = { current: DIGESTS.has(event.data.entry) };
	event.source?.postMessage(reply);
	if (reply.current) event.waitUntil(dropOlderCachesIfAlone());
});

