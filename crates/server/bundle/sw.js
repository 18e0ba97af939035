const BUILD = {"version":"66179b7eca16fe5d","digests":{"assets/AccountScreen-BNpTHC0E.js":"33cb2ce403c00fed4cecd67063f0f760","assets/AnalysisScreen-CatdLWQP.css":"d3d4be63b115099ba1fc81d393eb9a6f","assets/AnalysisScreen-lkal4ljN.js":"a4b33da7b639c70802aeef8e1c2eaf7e","assets/AsyncForm-D9VbyTQL.js":"5ec54a0af76851f24113194b28556b41","assets/BackupRoute-DHL_CmgG.css":"464f5c8398d9c03bfb3c66a87aa25c82","assets/BackupRoute-TuyzSnOW.js":"02c52dfa753882ea50abdd6904fae625","assets/BreakScreen-BxnriZyJ.js":"d0ada57d15825d3d7f0e507c45c1c8e1","assets/Choices-BS6RcX2Y.js":"0f9cd7903c50eaf315a197f0a1000c06","assets/DraftsScreen-Cxbehikm.css":"2bda1517a691401b18efceccd169e4f5","assets/DraftsScreen-DWIZQjLF.js":"eb24620ce7f66f22501cb953a96be2b1","assets/EditorScreen-D3-HOr1n.css":"b0575405a4daf598ebde13e0705268e3","assets/EditorScreen-DGeHVp49.js":"ec7897ceab0415b45b8701c2b03e7691","assets/Frame-Cvi0Uc9q.css":"2ab51705ab79e2049edca75916eec87c","assets/Frame-i12YVFgL.js":"5a7cff9149691612ad2e159ec8fcb565","assets/GameScreen-DHQxRSnm.js":"e782635aa27bd260b316a6ad2a98f76c","assets/GameScreen-D_f9-af1.js":"c5c5228ffdd0432b286c6b10f64d1c6f","assets/ImportScreen-B2eEDICa.css":"5658aebc70a4e7cba77018c512213095","assets/ImportScreen-U-7u53Vp.js":"9561eecc34544ab8043091432a3eb038","assets/LeaderboardScreen-DX1MJsa5.js":"086616be943584348d392f8b2ac6a0c0","assets/LessonScreen-DgweBnJ-.js":"2f281a6cdd6b65fd534ad5ce23f40bd1","assets/LessonsScreen-Cde34N2v.js":"fcfb7b31aa54f5c8df04b1c9baf8aac8","assets/LessonsScreen-DFR-6XX5.css":"0cfde13bec42ca03cb1c26acb6185cb8","assets/LibraryScreen-B60TavDO.css":"f088d1ca945ebe0f97733ec0efad079c","assets/LibraryScreen-JbY7m_VU.js":"a33e39e1d0ca20300540e8be8583f89e","assets/LobbyScreen-yx1xyOIk.js":"bf920dc6a3b988b6163b7b12ff26eb83","assets/Moderation-D_GE46OX.js":"d472aef0f43c07087c8a60c698e69d94","assets/NearbyScreen-B4hP_RMM.js":"7f79f6b9b9208090aa83aebf3bfe6c28","assets/NearbyScreen-DipkADX7.css":"e5431c25e9284df36b4d3cf9d7984a07","assets/NewGameScreen-DZ5Z9fdG.js":"2a7767e103774422a718f98d5f86dc52","assets/NewRoomScreen-Dd1Y9J_y.js":"9767b439a51f30c7f91b15f0f8c828d2","assets/Outcomes-CWsmwiub.css":"cba3fa8dc0bf38b850edf99337795444","assets/Outcomes-Dn2azpGW.js":"f1e6260bd374acbb5e62372012370913","assets/ParentalScreen-DwDKWBKd.js":"56bd45b245acfd7137e9c8624f9a4fa5","assets/PositionChoice-DdCpaK75.js":"0b8dd35a4637cb71b0ccee9ebd8e218b","assets/ProfileScreen-Bobjnx1a.js":"2f8d3a0d4fc4e3151959ce798e1d1c30","assets/PuzzleScreen-Ccc3iNrI.js":"2dfa4fa2929e685f68c4689c3912b6f8","assets/PuzzlesScreen-Bgr0eX-J.js":"5c8a6b51c1156452782d72a286c1c11d","assets/QrCode-BYdC_C32.js":"b0905e894ebf07c06d30228e3d8480aa","assets/QrCode-DWmaGmQj.css":"d0e7ff3cbed9eb215baa8927a1993dbd","assets/RatingChange-BQ_im9Bb.css":"1925f022c6c05d6b76533c0cd721cee9","assets/RatingChange-CDj3wbzU.js":"3c0a61e2ee689f0a116581264b785d6c","assets/RequestForm-BXzCc6qH.js":"67637f0539cf96a3d0fc6eea114f3869","assets/ReviewScreen-DKE0XESv.js":"411c8b845baade5629896c654fbece52","assets/ReviewScreen-NYdImLoa.css":"54dd48311208316269c89d07dc0f3086","assets/RoomScreen-BJPXwWNH.js":"9773c596fb5aafac7676cfb513d437bb","assets/RuleCards-Bf-WNtYE.js":"c4427668af4397263275b08bc0a90fdc","assets/RuleCards-ByoS57HP.css":"ef2782e21246c3770184b75e7ae2bed2","assets/RulesScreen-CEPBhELK.js":"bbf116717b8493f93d94cfeac5f7f522","assets/RulesScreen-MfrCKYmt.css":"02956d9f3b97394b4c7f25e97a24ab6b","assets/SecretField-CggF48ag.js":"2e6414e94eebfa156ca0d2cf15be26f2","assets/SecretField-QgwkBfHQ.css":"fa844cae03ca6c83d985fbac51bcefda","assets/SettingsScreen-DjWWC9PP.js":"b3c96e38d4c263aea6d057ae7843de2c","assets/StartPosition-DRY8UQ3e.js":"9f5f8045dbd889299022fd5b90688d9e","assets/StartPosition-DiViH6Bk.css":"5c8c58a6f10c13b386e75559da83290c","assets/StatisticsScreen-DnxU33QV.css":"b9ace58deec95ee9d886d51b8f33e2c5","assets/StatisticsScreen-p5s15hdh.js":"368024760fcb8428d5b15ae57e92da6a","assets/art.worker-BHVFA8an.js":"2838daad4f4aedbddc0a5a5ef8bdd8a2","assets/browser-check-eac08b78.js":"eac08b780d8d391c435d905e32ddc186","assets/browser-notice-51a3ddb9.js":"51a3ddb9c873634fc017d08c47b1f32f","assets/channel-Q7-Pyh6U.js":"d0586885395658832798c7a0a29822f1","assets/choices-CwZn394x.js":"3b1bc2664dbed9c5e898bceb38486fe1","assets/countdown-D6TFSsOf.js":"6ac511fa94b439c28958e4cc278b17e8","assets/dameo-CfmXd3Zj.js":"0f23d200ae09b36db485431f27899478","assets/dameo-DT0Smsaf.bin":"3a228a5dc11dd21ef7cbd52deb5811cf","assets/dameo-diagonal-CWF3Ojlo.bin":"009f8ac659b0152fc3ed970719e1dcbe","assets/dameo-diagonal-XTtqGXsL.js":"0109ce9ff7405f39ec22b6a13f25ca07","assets/decode-DEaCF9FU.js":"c7669351ac74c13b2dc80f8e09657e07","assets/drafts-C2xrp6KJ.js":"02a9da468a2f468c1097e02af6a0305d","assets/engine_bg-DDdYaYSb.wasm":"224d9669590d0021088a354bb7dce3b0","assets/engine_simd_bg-BB9sGCi5.wasm":"f9c4d2fcf6a879a7c7a9cf30062a3cee","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2":"48268965c73614e0dfae35291c980d1e","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2":"0c1f61f79bbc1ee1676e9e84cc062066","assets/game-CJQGPcXp.css":"6618a2d5571e023fb18aed997a73c5c3","assets/game-D4Yn9nvj.js":"4f6bc50d125e262c5f08c253a5edcf2a","assets/history-hkLAd-Wr.js":"526d7eb16916f57bb74111d138e0eab8","assets/index-C83ZN-pW.js":"6e58a3bcefbe355f502f9471488de980","assets/index-CG_IxljB.css":"bd55c1f37096140edbb9ffe03fe10d74","assets/messages-Bis2JBnt.js":"7f175693ba3c218d9fd969aef8edea44","assets/messages-CAvXCX1h.js":"489e0e31e91b7460c6f7213466cc087a","assets/messages-DWdMu7mo.js":"13fdcf8378025a1e91dd44808295f005","assets/messages-XZxOhyJ0.js":"c55d02a66212250e9520d852a6007ec9","assets/nearby_bg-Cke-uUwx.wasm":"78ed53d070a4ee2517a0b7131a9e13ea","assets/parts-Bh3Qz3xp.js":"7f6b00da6083700748d129cfaffc215f","assets/pdn_bg-CwLUbpRx.wasm":"bcca28eb93ef1e5cf105fefc73ffad6f","assets/phone-CBAksrVv.js":"54ec5d6954fe2287bce594d3d8f6ff0e","assets/phone-DTlbhCuv.css":"22504f74177abd75da879639d07de8cc","assets/progress-L5Ol5o7j.js":"b2187fefdae17e3ee590546a0044720c","assets/progress-NPwYC6gW.js":"f89ae7764bf970c96c5cba8ae16bd556","assets/puzzles-BoPlrDOk.css":"0dc37487dfd417d4083cf9406c13ba0f","assets/puzzles-DlvTmk2k.js":"fb356c125d5e1c1d28e5d8e8181ccbab","assets/read-game-G3QlD5fX.js":"cb0645b74caed793b507b57155a47ac4","assets/record-BXJr4LFF.js":"19c78ab2c0fff30b8be34bc200999be2","assets/refresh-DEiBFcJo.js":"437af96306fcc9aa501e1d432bb7a31e","assets/remote-game-D_VXAChN.js":"a2e96a680d6bc406e48f2b2b895afe20","assets/restore-DkPWPCe9.js":"e732f8f1637a26eb978fc2bba180e4d6","assets/rolldown-runtime-BLXQ4ufn.js":"a48dc314a578fa826f7bf2a99d74dd7a","assets/rules_bg-D58ap7ki.wasm":"df04cd69c3f38b4fb152fc5fe77222e3","assets/settings-Cv3xu6Hb.css":"22cc7400ca6dd4522b40fd68e935b173","assets/settings-D2lUGNmt.js":"aa4ed24dd4775f1a2cb4e2845ad6dc24","assets/sha2-C6SZTKT8.js":"ba467e68f4e6a28f7bb5c9b0f454eda7","assets/share-Dw4Z4g25.js":"43c0020df9fe84685e85b3a24b946067","assets/study-DU_1gD73.js":"f739f79ab5eb51fb572c1ef421055b65","assets/study-odvmQJaX.css":"37952f05699dc02f8651f65b0c9883c1","assets/terms-C6h5SIxV.js":"549355ed636b444c57f5ef091f758fb0","assets/tr-CXJ-_pAr.js":"d87d63ce8add0dbeb98c57a222c982d1","assets/turkish-C24pRVzz.bin":"f2f61b19991109a47f89ab730b856b50","assets/turkish-CMHng_MJ.js":"a4fd42b4c44ed725add1ddf5a1c831ff","assets/use-is-live-a_3DbbxG.js":"4dcab30d48f896b8abd0d231a365bc10","assets/use-request-Bq20gqPt.js":"c99da131bdd9bdb6ebbbb7fab20e8624","assets/use-transfer-BcLeGrDZ.js":"9b3124992d3055fc45598117007f99d7","assets/worker-CIpDCChX.js":"99aa937047a1ead97ca5f7644144d714","assets/worker-CPu0qK8B.js":"848a912a787ea576fa278221552b4fc7","favicon.svg":"44c7a507efadf55962ae632720f2046f","index.html":"07f9cf95464029e61777275cc521dc2d","licences.txt":"21fb63dcba341021a697030585624aea","manifest.webmanifest":"4e2c974b5b2d0c189279abc5c8594bbe"},"pageNeeds":["assets/browser-check-eac08b78.js","assets/index-C83ZN-pW.js","assets/index-CG_IxljB.css"],"simdProbe":[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,6,1,4,1,1,123,11],"engines":{"plain":"assets/engine_bg-DDdYaYSb.wasm","simd":"assets/engine_simd_bg-BB9sGCi5.wasm"}};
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

