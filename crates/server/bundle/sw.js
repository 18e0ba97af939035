const BUILD = {"version":"a73a9bb94f00e328","digests":{"assets/AccountScreen-DGjK5LB6.js":"d8a737a1775c8b8b59cd33be0ec226f8","assets/AnalysisScreen-CatdLWQP.css":"d3d4be63b115099ba1fc81d393eb9a6f","assets/AnalysisScreen-DmUlKE94.js":"59a4c44efcb29d172c3ae140f29ef1fe","assets/AsyncForm-D75bVK_I.js":"fc18286589ba3ed6e2233199f8e10717","assets/BackupRoute-DHL_CmgG.css":"464f5c8398d9c03bfb3c66a87aa25c82","assets/BackupRoute-DNSH2vKR.js":"2672d2c1c84dcd23311ec363577edc47","assets/BreakScreen-Cfb8_h_X.js":"b6462dcd73e74142c3cd2bcd6e7f7729","assets/Choices-C83KuarY.js":"5248743c45b73745538705222bb29abb","assets/DraftsScreen-Cxbehikm.css":"2bda1517a691401b18efceccd169e4f5","assets/DraftsScreen-Dm7rY6-v.js":"051aec8afa096589056fac27f5e44b86","assets/EditorScreen-D3-HOr1n.css":"b0575405a4daf598ebde13e0705268e3","assets/EditorScreen-DcnHa_qD.js":"3e6d72d5f6281865fdc24a783e7ad8d3","assets/Frame-BcUuRAd2.js":"a55ae7564cfc19a240c340d9d92270d5","assets/Frame-Cvi0Uc9q.css":"2ab51705ab79e2049edca75916eec87c","assets/GameScreen-B-22XKz5.js":"23f86f5fd11291bcaf879ca6ef0551dc","assets/GameScreen-CLBO_ie9.js":"65fb0acd73c8b6ce277faf56f6b95a9b","assets/ImportScreen-B2eEDICa.css":"5658aebc70a4e7cba77018c512213095","assets/ImportScreen-_JoMdGKt.js":"338a3bc7501a0250ce2f1ec85d985318","assets/LeaderboardScreen-DNFgKZS6.js":"273164cb087e4c3d96567da9af98b887","assets/LessonScreen-DIK_C5Hv.js":"8a7154dcd5ee855ae81846e277e95704","assets/LessonsScreen-Chd82I5I.js":"e2110fa0f26a5b5660d4689dec153f28","assets/LessonsScreen-DFR-6XX5.css":"0cfde13bec42ca03cb1c26acb6185cb8","assets/LibraryScreen-B60TavDO.css":"f088d1ca945ebe0f97733ec0efad079c","assets/LibraryScreen-BbRM9iiJ.js":"cb80777be23b0fdf16b657240964dcd7","assets/LobbyScreen-PdmsRPs6.js":"c2622710038531a8fd7c19feacde343b","assets/Moderation-C5z1CCfF.js":"bb50b3b2ac1f8a888411d40be935fd66","assets/NearbyScreen-CgExeOcC.js":"b709ef81a94d0e786cb851fbf8e32d20","assets/NearbyScreen-DipkADX7.css":"e5431c25e9284df36b4d3cf9d7984a07","assets/NewGameScreen-CC7o2lee.js":"6f74c37268f5ff36b9755edadfdad48c","assets/NewRoomScreen-BkxUfQtU.js":"ff0557a9110965078d4148e43681ea42","assets/Outcomes-CWsmwiub.css":"cba3fa8dc0bf38b850edf99337795444","assets/Outcomes-DCKd9div.js":"b41277ff486ae327efc7b1759037cb5a","assets/ParentalScreen-CrYUT3Xd.js":"878beb4065e9a4b45dca57836d4a87a5","assets/PositionChoice-B3EJVtJ3.js":"5e5c32a1f1a596745e7b01c3030c8095","assets/ProfileScreen-CQnH4lxX.js":"14537f7db63afcf886925755a2ddc9a8","assets/PuzzleScreen-D7z5DRaV.js":"c960ef841f4c8dc8c1bf14c908dbaa9e","assets/PuzzlesScreen-C98ozjbI.js":"5a3418ac82342d3ce3fc6092587e8a3d","assets/QrCode-CF9PrYoi.js":"078909e70aa14b86f7431fb6c5b96112","assets/QrCode-DWmaGmQj.css":"d0e7ff3cbed9eb215baa8927a1993dbd","assets/RatingChange-BQ_im9Bb.css":"1925f022c6c05d6b76533c0cd721cee9","assets/RatingChange-CzqMh-Be.js":"85fac57946bbb8f8a3c7816e54b0b431","assets/RequestForm-B7MuCcrp.js":"339ff411f5f9b9be1d3fb50b289ce1a8","assets/ReviewScreen-BkVvSxao.js":"cad3ffc015134dfd0cd6c5e6c289a19c","assets/ReviewScreen-NYdImLoa.css":"54dd48311208316269c89d07dc0f3086","assets/RoomScreen-Cv_6J-R4.js":"e2378cdd5fc53a8a9029fc9612c7ff31","assets/RuleCards-ByoS57HP.css":"ef2782e21246c3770184b75e7ae2bed2","assets/RuleCards-C6uqun0D.js":"52efd92fb1c40b8f7cfeea5ea5bedea5","assets/RulesScreen-D83QrYUw.js":"85a86a13aca2155ab14ea0530f8c03aa","assets/RulesScreen-MfrCKYmt.css":"02956d9f3b97394b4c7f25e97a24ab6b","assets/SecretField-BMz6oJ-v.js":"9a136f907055b4a44867ccef67dbb486","assets/SecretField-QgwkBfHQ.css":"fa844cae03ca6c83d985fbac51bcefda","assets/SettingsScreen-B19DQIaY.js":"63bc0bf8d312c9cee57c936eecc7901d","assets/StartPosition-C7M-hG2M.js":"6057e60a2c5a98c486d7c99aa89306ab","assets/StartPosition-DiViH6Bk.css":"5c8c58a6f10c13b386e75559da83290c","assets/StatisticsScreen-CBBGvKKD.js":"517ff8f988073d675ec6eb32bb594d48","assets/StatisticsScreen-DnxU33QV.css":"b9ace58deec95ee9d886d51b8f33e2c5","assets/art.worker-BHVFA8an.js":"2838daad4f4aedbddc0a5a5ef8bdd8a2","assets/browser-check-eac08b78.js":"eac08b780d8d391c435d905e32ddc186","assets/browser-notice-51a3ddb9.js":"51a3ddb9c873634fc017d08c47b1f32f","assets/channel-DLQNiD8D.js":"b74759390e4c93b1a5917a8c44a6f1c4","assets/choices-CwZar1GE.js":"664bb9ed13f8eda39a49606a052f7cc6","assets/countdown-6BT_0DNV.js":"c4bd6f8bc41532702b49a8e62e2f0ca2","assets/dameo-CfmXd3Zj.js":"0f23d200ae09b36db485431f27899478","assets/dameo-DT0Smsaf.bin":"3a228a5dc11dd21ef7cbd52deb5811cf","assets/dameo-diagonal-CWF3Ojlo.bin":"009f8ac659b0152fc3ed970719e1dcbe","assets/dameo-diagonal-XTtqGXsL.js":"0109ce9ff7405f39ec22b6a13f25ca07","assets/decode-DbfzUcRb.js":"51872dd31786657e79dc8b0279cd9318","assets/drafts-CrIbnP2r.js":"075b9f088d117dcab3e8cd8eae41baf2","assets/engine_bg-Crzi2yOz.wasm":"c631d8bea76e2a6d535d5eb2c5a7d283","assets/engine_simd_bg-BYb1HvR9.wasm":"7b43cc526612f1a998cb1fcfdd6f0fd5","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2":"48268965c73614e0dfae35291c980d1e","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2":"0c1f61f79bbc1ee1676e9e84cc062066","assets/game-BqruUJDe.js":"bad81fb5f00c581e8521915f1cda4a84","assets/game-CJQGPcXp.css":"6618a2d5571e023fb18aed997a73c5c3","assets/history-BQOtu-Hk.js":"8d9a32af5a1ea8d890abfeb90fcff56f","assets/index-CG_IxljB.css":"bd55c1f37096140edbb9ffe03fe10d74","assets/index-H7rN1Xet.js":"95cecac4c5486466e1f811d0e925e66c","assets/messages-B3Z6_bW-.js":"8424886331cd43356737827bce4801ca","assets/messages-CiaU7ani.js":"baa7dcf8a8df7327809812821a23e419","assets/messages-Cj1fN0Y0.js":"3f54c837d6bca409c00877cbaba26838","assets/messages-EgcNen1Q.js":"e7e0a256b2fa16ce8cd75cd102d6f326","assets/nearby_bg-Cke-uUwx.wasm":"78ed53d070a4ee2517a0b7131a9e13ea","assets/parts-BzgU2aOY.js":"2958ceaf579f86cbb1c681fa7b5e8c63","assets/pdn_bg-CwLUbpRx.wasm":"bcca28eb93ef1e5cf105fefc73ffad6f","assets/phone-B5uDNDwa.js":"0c88195cf89216ab97dba44a26063bbe","assets/phone-DTlbhCuv.css":"22504f74177abd75da879639d07de8cc","assets/progress-3zbz-QiG.js":"9fb8b7cf9107c0ce3798e40055f3b30f","assets/progress-BTg2sJzL.js":"a211089b9f57efd37255dc01b7d4bf9e","assets/puzzles-B5nU-Nvz.js":"9e53db12022f4119e1e5d7633aaa30cc","assets/puzzles-BoPlrDOk.css":"0dc37487dfd417d4083cf9406c13ba0f","assets/read-game-BKcG1xMX.js":"3b75f3dcf5e6510afa9af6261d705253","assets/record-liIcoBbp.js":"5eca1fb216301d54bd9cedb02c335331","assets/refresh-BZVTJUlP.js":"fa1ab99216fd245576b8d0a578d05d38","assets/remote-game-Byd35Cxf.js":"fc261ae97631180b841c04e72579372f","assets/restore-CozDNRvG.js":"688fd73039cccde198f1747c2f17a5db","assets/rolldown-runtime-BLXQ4ufn.js":"a48dc314a578fa826f7bf2a99d74dd7a","assets/rules_bg-D58ap7ki.wasm":"df04cd69c3f38b4fb152fc5fe77222e3","assets/settings-CCI_aQ_h.js":"6f5a6b3c1eefc21597c1f81fcf9a43ca","assets/settings-Cv3xu6Hb.css":"22cc7400ca6dd4522b40fd68e935b173","assets/sha2-DBwrWBY0.js":"e60e827af4409dd56f0d62355972ba26","assets/share-CEJjnm-k.js":"0aa00afa635e8ca64e49698b5374bb5e","assets/study-BDTYTDBU.js":"fca78fe2037539dc3294c502f294b60b","assets/study-odvmQJaX.css":"37952f05699dc02f8651f65b0c9883c1","assets/terms-Csx96q6F.js":"3a5d6c76cf2e189588d1cfa14bd701a2","assets/tr-CXJ-_pAr.js":"d87d63ce8add0dbeb98c57a222c982d1","assets/turkish-C24pRVzz.bin":"f2f61b19991109a47f89ab730b856b50","assets/turkish-CMHng_MJ.js":"a4fd42b4c44ed725add1ddf5a1c831ff","assets/use-is-live-I1Tox4XQ.js":"c66ca0a4e7f765e93e585930aac7ff5b","assets/use-request-7eSnrKs6.js":"026514421e6812fedb9500534be02eb9","assets/use-transfer-P-NYn7ZR.js":"ccf73ec35eff1b06299c8fc63505e3e7","assets/worker-CAYJSD0c.js":"b1f2014dc5b8006c48e896637b00cd0a","assets/worker-CIpDCChX.js":"99aa937047a1ead97ca5f7644144d714","favicon.svg":"44c7a507efadf55962ae632720f2046f","index.html":"df4991775e3462d5d2edef7d0f5acafa","licences.txt":"21fb63dcba341021a697030585624aea","manifest.webmanifest":"4e2c974b5b2d0c189279abc5c8594bbe"},"pageNeeds":["assets/browser-check-eac08b78.js","assets/index-CG_IxljB.css","assets/index-H7rN1Xet.js"],"simdProbe":[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,6,1,4,1,1,123,11],"engines":{"plain":"assets/engine_bg-Crzi2yOz.wasm","simd":"assets/engine_simd_bg-BYb1HvR9.wasm"}};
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

