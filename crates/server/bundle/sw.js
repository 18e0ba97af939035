const BUILD = {"version":"1eb48a38a563b0a6","digests":{"assets/AccountScreen-BwEJ3QWE.js":"192beb61b5135eae12a50a80a70e7554","assets/AnalysisScreen-CatdLWQP.css":"d3d4be63b115099ba1fc81d393eb9a6f","assets/AnalysisScreen-v94Sar1Z.js":"3dd2bbe3d9002fae4a2cc820c2877b79","assets/AsyncForm-BFoPqKRx.js":"31dd579058d6d0f3918aea8b3b464d78","assets/BackupRoute-BbAvUdKJ.js":"e3ce28974338187e0bd141b8ab348c01","assets/BackupRoute-DHL_CmgG.css":"464f5c8398d9c03bfb3c66a87aa25c82","assets/BreakScreen-CTcB16ag.js":"56e1659f978a7a96ea76a7fd95957505","assets/Choices-Yzl0mnNH.js":"4223277ca56adfadca279893cd637c98","assets/DraftsScreen-CdTnU2L8.js":"a1d01acd1315eeed45ed5b889f564b3a","assets/DraftsScreen-Cxbehikm.css":"2bda1517a691401b18efceccd169e4f5","assets/EditorScreen--UK-zy80.js":"82f230e487bd849edb5329c65ac60c1f","assets/EditorScreen-D3-HOr1n.css":"b0575405a4daf598ebde13e0705268e3","assets/Frame-0ZYyTd6e.js":"d2eb4a1e742587f9c8a19ef615c0c5c2","assets/Frame-Cvi0Uc9q.css":"2ab51705ab79e2049edca75916eec87c","assets/GameScreen-BoD6TkGR.js":"82fabaa9e1e278cb1ac1bbe68458a255","assets/GameScreen-DAbQVdzA.js":"230a752501de16de78f87759a64eff03","assets/ImportScreen-B2eEDICa.css":"5658aebc70a4e7cba77018c512213095","assets/ImportScreen-DWcQJixQ.js":"520a506905e1572a8cdbf79147f7d7dc","assets/LeaderboardScreen-Chd5xeg1.js":"f7b4b357b62ca8f89d0d152c7c149942","assets/LessonScreen-BKH7k2Jf.js":"34b4d940573d09b5f665741ada9fec6f","assets/LessonsScreen-DFR-6XX5.css":"0cfde13bec42ca03cb1c26acb6185cb8","assets/LessonsScreen-Dp0g6BpT.js":"2e5a4410c4a4c505e285b20ef9087866","assets/LibraryScreen-B60TavDO.css":"f088d1ca945ebe0f97733ec0efad079c","assets/LibraryScreen-Bm02mPxp.js":"edb72302f17e3af406b5b2a375d05c71","assets/LobbyScreen-BBqqx410.js":"cbca594d12702f3b56f81c27fbde2eb3","assets/Moderation-DtAnCyil.js":"031cd820aad46cee31b5d663b2817188","assets/NearbyScreen-DipkADX7.css":"e5431c25e9284df36b4d3cf9d7984a07","assets/NearbyScreen-ICbK9YpZ.js":"455750447ae800e59051cf16c6c819ed","assets/NewGameScreen-B7_GFE5u.js":"f22a04416e5e44e243f2dc573eee10c9","assets/NewRoomScreen-BxUkXBIw.js":"408c41d1a2b10af897eef41257f6dc2e","assets/Outcomes-CWsmwiub.css":"cba3fa8dc0bf38b850edf99337795444","assets/Outcomes-P3oGX9mi.js":"aecda56f9171d91c1f15b2b42a494417","assets/ParentalScreen-x-x9D0Jt.js":"dcf7a074083df96f5f00c0d19522a493","assets/PositionChoice-DoQLdB-K.js":"c9cb4b29d8f1039e23fbd1bdff679d12","assets/ProfileScreen-Do9AFaq-.js":"96891bfd1bb329cd60eaf6ae34b1e533","assets/PuzzleScreen-UkiTIeyT.js":"69ac8ab64ca9f41f4a6d7cc6c08e84c5","assets/PuzzlesScreen-CcKffpAE.js":"da6556929e9026981c342fa1eaf12ae1","assets/QrCode-BMQoTgLK.js":"31b5228ad0cb514ee8bf5973838ac32a","assets/QrCode-DWmaGmQj.css":"d0e7ff3cbed9eb215baa8927a1993dbd","assets/RatingChange-BQ_im9Bb.css":"1925f022c6c05d6b76533c0cd721cee9","assets/RatingChange-soiYk058.js":"cb471af184f03ccf5f3e1fe6d2bb1845","assets/RequestForm-Dzf18VzP.js":"d9e5586c64361cb5d109ff1344cfedcd","assets/ReviewScreen-NYdImLoa.css":"54dd48311208316269c89d07dc0f3086","assets/ReviewScreen-e5PVSt4w.js":"cd2e717e86fb669b1a5b7e1bbbd855fc","assets/RoomScreen-BZo2DxG1.js":"92b8c1bd14baa77396ad4f494be75043","assets/RuleCards-ByoS57HP.css":"ef2782e21246c3770184b75e7ae2bed2","assets/RuleCards-DR7MYeu3.js":"3831e0d01e04ca26b99aa480bb359527","assets/RulesScreen-BGwDDhVD.js":"5cea8ecf0fc15108f90bf08b916e568c","assets/RulesScreen-MfrCKYmt.css":"02956d9f3b97394b4c7f25e97a24ab6b","assets/SecretField-QgwkBfHQ.css":"fa844cae03ca6c83d985fbac51bcefda","assets/SecretField-Vm-cdmM5.js":"ff4b3315149f3b14ab8655626d6098b9","assets/SettingsScreen-B1uh84P7.js":"be2c0518ada7d7bfd538d8964ce78bb7","assets/StartPosition-CLjE-U3l.js":"bccbb5f186e56b3fb8fd794c5709aefe","assets/StartPosition-DiViH6Bk.css":"5c8c58a6f10c13b386e75559da83290c","assets/StatisticsScreen-1TMjm-mc.js":"8a8d71c49920fcdaec7268bf5bf3dcbf","assets/StatisticsScreen-DnxU33QV.css":"b9ace58deec95ee9d886d51b8f33e2c5","assets/art.worker-BHVFA8an.js":"2838daad4f4aedbddc0a5a5ef8bdd8a2","assets/browser-check-eac08b78.js":"eac08b780d8d391c435d905e32ddc186","assets/browser-notice-51a3ddb9.js":"51a3ddb9c873634fc017d08c47b1f32f","assets/channel-Evv_JxVk.js":"1169309a6c6d76b6e26e7e5dd853d5c3","assets/choices-Y81XuZhE.js":"d1f3da7e6f7392de3f1d41126ad36b3e","assets/countdown-DG9JUGI_.js":"ac203f889d15d4800adcc45938cfcc16","assets/dameo-CfmXd3Zj.js":"0f23d200ae09b36db485431f27899478","assets/dameo-DT0Smsaf.bin":"3a228a5dc11dd21ef7cbd52deb5811cf","assets/dameo-diagonal-CWF3Ojlo.bin":"009f8ac659b0152fc3ed970719e1dcbe","assets/dameo-diagonal-XTtqGXsL.js":"0109ce9ff7405f39ec22b6a13f25ca07","assets/decode-CbpJuOFm.js":"7dc19f9f4d662a90deef3cf5ada0b42d","assets/drafts-D-OUlNgO.js":"482f074fdd69b2acfa47a482acd10a2b","assets/engine_bg-eF_AaYXt.wasm":"97f2561f71652422154069f233ca1c91","assets/engine_simd_bg-C1Z-kSga.wasm":"b941e4622537cb7ed981e6e0e4e507ab","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2":"48268965c73614e0dfae35291c980d1e","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2":"0c1f61f79bbc1ee1676e9e84cc062066","assets/game-CJQGPcXp.css":"6618a2d5571e023fb18aed997a73c5c3","assets/game-CzX9MQ0U.js":"78313b4c046de7b50514d4b2b3db68f5","assets/history-TkLxcJtR.js":"e3489e42aac29e8bf95022b82f6ef3ec","assets/index-CG_IxljB.css":"bd55c1f37096140edbb9ffe03fe10d74","assets/index-iYCwKD5y.js":"35ed9c204bf74780a2b02a66dc43dca7","assets/messages-B9B2IcPR.js":"64d4e9eea275c705a7b19a39ae7d9706","assets/messages-BY10lCvU.js":"e93dc95909286974105dccaea207d07e","assets/messages-U3aDbtvs.js":"5f7ca023cd036e8552d1a40bf5ff953a","assets/messages-iOVvScjI.js":"b4d804951d9d8940952c3d46377a3c7d","assets/nearby_bg-Cke-uUwx.wasm":"78ed53d070a4ee2517a0b7131a9e13ea","assets/parts-2xVNNr2s.js":"569e4baee91029796e37175347080bb1","assets/pdn_bg-CwLUbpRx.wasm":"bcca28eb93ef1e5cf105fefc73ffad6f","assets/phone-CxPkyAD8.js":"fb643189f796cec7f15bfb4ab0313e06","assets/phone-DTlbhCuv.css":"22504f74177abd75da879639d07de8cc","assets/progress-BiQH9kXj.js":"6c6ddc48742a3470e54c9b343e247352","assets/progress-DIKvTv9_.js":"80cc3e79f8406ea40dab82ee0d4f81a5","assets/puzzles-BoPlrDOk.css":"0dc37487dfd417d4083cf9406c13ba0f","assets/puzzles-xeBPhZya.js":"4bdb56ccd7672bc151fd36bcde2b10ef","assets/read-game-C20rKv5f.js":"2d8faf5a6634c012a532be967094dc4e","assets/record-BJs0jOZm.js":"87fe8099e9964d4d0959ce4f8e2652dc","assets/refresh-CeyQteoo.js":"915f759d80d891291ca9adbf6cfc9b92","assets/remote-game-BLOs-Iqw.js":"8ea08ba87b0fa2955261c9002982c70c","assets/restore-DK6PWbV5.js":"56b811d4ab289e98e57920d8fc785e17","assets/rolldown-runtime-BLXQ4ufn.js":"a48dc314a578fa826f7bf2a99d74dd7a","assets/rules_bg-D58ap7ki.wasm":"df04cd69c3f38b4fb152fc5fe77222e3","assets/settings-CtUVCZu8.js":"40746e3952ba9fe1993a919cbd0b7077","assets/settings-Cv3xu6Hb.css":"22cc7400ca6dd4522b40fd68e935b173","assets/sha2-D_c3QEFF.js":"ed726842358970781feac5655a1e768a","assets/share-uPpan7BW.js":"85ce888514ddd4111192786ded4192cb","assets/study-odvmQJaX.css":"37952f05699dc02f8651f65b0c9883c1","assets/study-yL3nZ95E.js":"c82bd6c7a4af47575f6bd79940308b95","assets/terms-Dv-c8joG.js":"0da2634a63f6ed36a3433ba02c1e9944","assets/tr-CXJ-_pAr.js":"d87d63ce8add0dbeb98c57a222c982d1","assets/turkish-C24pRVzz.bin":"f2f61b19991109a47f89ab730b856b50","assets/turkish-CMHng_MJ.js":"a4fd42b4c44ed725add1ddf5a1c831ff","assets/use-is-live-BH0wOMxM.js":"335aa02468734b5cd409b79b57a88cf9","assets/use-request-CFy04H1e.js":"2303ae3cd63ec34d1957e9615782be10","assets/use-transfer-BHWyzTmR.js":"cd0566509d34531cb13717c7b3113979","assets/worker-CIpDCChX.js":"99aa937047a1ead97ca5f7644144d714","assets/worker-rWmpSKuX.js":"cd8b0ff485aadf845548ad894bbc8231","favicon.svg":"44c7a507efadf55962ae632720f2046f","index.html":"cd7b863a0c2c935160a6d59e0b56abeb","licences.txt":"21fb63dcba341021a697030585624aea","manifest.webmanifest":"4e2c974b5b2d0c189279abc5c8594bbe"},"pageNeeds":["assets/browser-check-eac08b78.js","assets/index-CG_IxljB.css","assets/index-iYCwKD5y.js"],"simdProbe":[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,6,1,4,1,1,123,11],"engines":{"plain":"assets/engine_bg-eF_AaYXt.wasm","simd":"assets/engine_simd_bg-C1Z-kSga.wasm"}};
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

