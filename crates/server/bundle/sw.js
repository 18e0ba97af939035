const BUILD = {"version":"3eaeb213246fc880","digests":{"assets/AccountScreen-DcupabF5.js":"8517fce8962daea2bf634a98ff85690b","assets/AnalysisScreen-C7Cuz0Bp.js":"e6af6add1bec3ef7e161359c76fdf1e2","assets/AnalysisScreen-CatdLWQP.css":"d3d4be63b115099ba1fc81d393eb9a6f","assets/AsyncForm-CD_WIatP.js":"dad650e9792c28d0f6a4f2ee1fd95e6d","assets/BackupRoute-CB4-FZwV.js":"58f9cff59fe7ebba3ab299cd1cb916f7","assets/BackupRoute-DHL_CmgG.css":"464f5c8398d9c03bfb3c66a87aa25c82","assets/BreakScreen-EioCv3HF.js":"3357e1eec2353132b0752f6adc70ef0f","assets/Choices-BjkOEA30.js":"c0fc4e059ef1a3317f9fb178713085e7","assets/DraftsScreen-Cxbehikm.css":"2bda1517a691401b18efceccd169e4f5","assets/DraftsScreen-D-HAakdX.js":"910d7eb9d8c113b9f54a81b7ee75e9e0","assets/EditorScreen-Bqfvuo-A.js":"499563536617cec8e745a72141d22b4c","assets/EditorScreen-D3-HOr1n.css":"b0575405a4daf598ebde13e0705268e3","assets/Frame-BQ9Rnyao.js":"2987fe0bb16088275c477baa29c09d85","assets/Frame-Cvi0Uc9q.css":"2ab51705ab79e2049edca75916eec87c","assets/GameScreen-BUjhBhjj.js":"85796e7ed506cffdbfa44a705429c920","assets/GameScreen-D_M-1Tn1.js":"8fc1941f4e7de7cce5b61632caf9e2bf","assets/ImportScreen-B2eEDICa.css":"5658aebc70a4e7cba77018c512213095","assets/ImportScreen-D9rZcTB-.js":"a7b70d4bb2d1e49e3c50196c442bae4d","assets/LeaderboardScreen-BTbRx12d.js":"57aa82cfa3a2405d0a756859c5670acb","assets/LessonScreen-Cxle6PpR.js":"4d956fa94d7e4093f02a260b65ac2938","assets/LessonsScreen-CZ8Y0oYG.js":"4c421e71eb92fe37c8577973d964380b","assets/LessonsScreen-DFR-6XX5.css":"0cfde13bec42ca03cb1c26acb6185cb8","assets/LibraryScreen-B60TavDO.css":"f088d1ca945ebe0f97733ec0efad079c","assets/LibraryScreen-DGAKij-q.js":"5f95bba511ee6473d9d8b4223744cff0","assets/LobbyScreen-sgEj2_8r.js":"9422f85ad4d912e9bdc97118fea714a4","assets/Moderation-BJAqz6yK.js":"ccc9764bda4fef4085d8935dbd2a0b8b","assets/NearbyScreen-D0R2Pycl.js":"044702d996eabe7e3d7f3c9bef694aea","assets/NearbyScreen-DipkADX7.css":"e5431c25e9284df36b4d3cf9d7984a07","assets/NewGameScreen-bUTOnfSl.js":"8ebeb989e3a7c96a6b2e9c313bcb7ee9","assets/NewRoomScreen-Bfyz20rT.js":"84adbac62cf4fcf44d631fcbf8de2ee9","assets/Outcomes-C3GqaUNt.js":"495fae2d024468415b3081271c709de1","assets/Outcomes-CWsmwiub.css":"cba3fa8dc0bf38b850edf99337795444","assets/ParentalScreen-Ctm1z60w.js":"2df7b17780c12303d2df50f7b5dff35c","assets/PositionChoice-DUzgh3J3.js":"305dcb3d127befcefae0c9842ca850e6","assets/ProfileScreen-B6h2hIR9.js":"0672f1e3267a86c2da8646995b91d0f9","assets/PuzzleScreen-jz1Sux4v.js":"cd88fe5720757f73394f530806ccdc22","assets/PuzzlesScreen-DcvfUZ8P.js":"6d6c474b6c29552ad498b7c8f5c03a66","assets/QrCode-DM1dJKzt.js":"1059f890e54d43cb5e1d17c64fe2b4ea","assets/QrCode-DWmaGmQj.css":"d0e7ff3cbed9eb215baa8927a1993dbd","assets/RatingChange-BQ_im9Bb.css":"1925f022c6c05d6b76533c0cd721cee9","assets/RatingChange-DFIMQarc.js":"bcb0dd21bf55571721d1b2ef67206012","assets/RequestForm-B5JqiTE4.js":"35cc961e2dd7feb7a34aeec3221fb814","assets/ReviewScreen-CfzdwGxH.js":"25838cb8b0ca8e55f641891f5dc3b95b","assets/ReviewScreen-NYdImLoa.css":"54dd48311208316269c89d07dc0f3086","assets/RoomScreen-wXCw3cuZ.js":"7335268b48f987070ef2d77317a4633d","assets/RuleCards-ByRh731U.js":"a3536572dcf00687d901c8ffbbd6d9e4","assets/RuleCards-ByoS57HP.css":"ef2782e21246c3770184b75e7ae2bed2","assets/RulesScreen-Di2ttcbj.js":"5863e4316d5070459d2e976dbb6c8a9a","assets/RulesScreen-MfrCKYmt.css":"02956d9f3b97394b4c7f25e97a24ab6b","assets/SecretField-Bq0Flexl.js":"64ecb23177fb79e8bb83aeb3f8c8b2ca","assets/SecretField-QgwkBfHQ.css":"fa844cae03ca6c83d985fbac51bcefda","assets/SettingsScreen-DgjsTzst.js":"618e6e3a65336cd5011774ccba61d886","assets/StartPosition-CN09bR8n.js":"0c0958084160372016d0f925efff5115","assets/StartPosition-DiViH6Bk.css":"5c8c58a6f10c13b386e75559da83290c","assets/StatisticsScreen-CwEpHXMa.js":"96824b838fe1850b5309be7fd8000211","assets/StatisticsScreen-DnxU33QV.css":"b9ace58deec95ee9d886d51b8f33e2c5","assets/art.worker-BHVFA8an.js":"2838daad4f4aedbddc0a5a5ef8bdd8a2","assets/browser-check-eac08b78.js":"eac08b780d8d391c435d905e32ddc186","assets/browser-notice-51a3ddb9.js":"51a3ddb9c873634fc017d08c47b1f32f","assets/channel-CoPLdOnW.js":"a86c4cfb1d66407ca826783c09d702b8","assets/choices-Dpggkq6X.js":"4d9dc06560c3fb6901ee6b33779a94e1","assets/countdown-BRJewMUf.js":"1e35ce8a0ce1b593e01a52b23927d48e","assets/dameo-CfmXd3Zj.js":"0f23d200ae09b36db485431f27899478","assets/dameo-DT0Smsaf.bin":"3a228a5dc11dd21ef7cbd52deb5811cf","assets/dameo-diagonal-CWF3Ojlo.bin":"009f8ac659b0152fc3ed970719e1dcbe","assets/dameo-diagonal-XTtqGXsL.js":"0109ce9ff7405f39ec22b6a13f25ca07","assets/decode-Wul7zC6T.js":"10f8404c6dfc9a8822c22861070359c0","assets/drafts-Yie55kUe.js":"30875546349014b7fe3bb3a54f18e658","assets/engine_bg-XXSdbM4y.wasm":"cd3f8e0eba9f5decd4f305a3fd2c6431","assets/engine_simd_bg-CkXwYCxu.wasm":"63bca001eb4d28490c7f17786e4df3c1","assets/fraunces-latin-ext-wght-normal-BEz0SrGU.woff2":"48268965c73614e0dfae35291c980d1e","assets/fraunces-latin-wght-normal-rT_7SC_4.woff2":"0c1f61f79bbc1ee1676e9e84cc062066","assets/game-BV_8KKxS.js":"06b642054c10b33b6a75d70c5281fab1","assets/game-CJQGPcXp.css":"6618a2d5571e023fb18aed997a73c5c3","assets/history-Bz9qicIB.js":"65fdd940454761ed2930c1e1b39c94f8","assets/index-B-jAJdWe.js":"fee72f393d5eb4f2107f11c80f7bf742","assets/index-CG_IxljB.css":"bd55c1f37096140edbb9ffe03fe10d74","assets/messages-CEfMAe-X.js":"121f02f6ed255aeca217ef48d907da01","assets/messages-CWD8M7Li.js":"979ac1d92aa00c812e1a2c5305a141a3","assets/messages-Cpkjeayt.js":"e4e4e5df0faa545354060dde9888a595","assets/messages-Du35Wn6A.js":"90c1ba0b64b1c51a4c36a252ea1cc31b","assets/nearby_bg-Cke-uUwx.wasm":"78ed53d070a4ee2517a0b7131a9e13ea","assets/parts-_woXxbiv.js":"4a29d69a2eb76db6a57c04c6cc5c4131","assets/pdn_bg-CwLUbpRx.wasm":"bcca28eb93ef1e5cf105fefc73ffad6f","assets/phone-CLhgMokA.js":"c5fcd66de0113e567641d83d83432491","assets/phone-DTlbhCuv.css":"22504f74177abd75da879639d07de8cc","assets/progress-BJEIAgoW.js":"fc2e35b5477f2c4bcfe824a381cc4b80","assets/progress-CUsvK074.js":"85f9fe7b65e95f1c5ae938d21f062f7e","assets/puzzles-BhpSRt16.js":"9ef3d681044ae902356b6897ba8ff593","assets/puzzles-BoPlrDOk.css":"0dc37487dfd417d4083cf9406c13ba0f","assets/read-game-CoS4MP6-.js":"14bc373e1ab216e40a3e08db468721e2","assets/record--d3Yu-GP.js":"00af4007723795d27f4f92c349633b1c","assets/refresh-Bqbc5BgK.js":"da57d975461eec250be7c696df681768","assets/remote-game-e-1kYUat.js":"43395e8486d979145b9e1f3c02495bb7","assets/restore-BCUIhDls.js":"68b027d493d2dfa85ee0fc732fbcac4d","assets/rolldown-runtime-BLXQ4ufn.js":"a48dc314a578fa826f7bf2a99d74dd7a","assets/rules_bg-D58ap7ki.wasm":"df04cd69c3f38b4fb152fc5fe77222e3","assets/settings--qTGz4Ds.js":"18c9325f617e088b28e4fdcb83da62e6","assets/settings-Cv3xu6Hb.css":"22cc7400ca6dd4522b40fd68e935b173","assets/sha2-TuzfI3jT.js":"dbf7bbd79ce78e1a1892ca7c3fd86819","assets/share-D-WHGxdB.js":"1e2f012ab41745caada8ca7d5bec6739","assets/study-C03mYAbh.js":"170c333baf3b353496b4cda02562c977","assets/study-odvmQJaX.css":"37952f05699dc02f8651f65b0c9883c1","assets/terms-DOmhFb_G.js":"9c2ece1cd794bc9a7703b42bcc440aad","assets/tr-CXJ-_pAr.js":"d87d63ce8add0dbeb98c57a222c982d1","assets/turkish-C24pRVzz.bin":"f2f61b19991109a47f89ab730b856b50","assets/turkish-CMHng_MJ.js":"a4fd42b4c44ed725add1ddf5a1c831ff","assets/use-is-live-Bxly8u_C.js":"0b6f2cb1873e3c8aad2ad15bcaa476b2","assets/use-request-Cz2-Ixmb.js":"cdfbb4d6579c3b37e7704e8837037c8f","assets/use-transfer-BMMrxSYi.js":"7c4ebc8bb77ea38b0da42209fd3c0e5b","assets/worker-CIpDCChX.js":"99aa937047a1ead97ca5f7644144d714","assets/worker-Cw6cmW2r.js":"bc0b43f37e07545d2ce30fa7e49da9d3","favicon.svg":"44c7a507efadf55962ae632720f2046f","index.html":"8c9f893615a9e57cfb3fd470cf924ed5","licences.txt":"21fb63dcba341021a697030585624aea","manifest.webmanifest":"4e2c974b5b2d0c189279abc5c8594bbe"},"pageNeeds":["assets/browser-check-eac08b78.js","assets/index-B-jAJdWe.js","assets/index-CG_IxljB.css"],"simdProbe":[0,97,115,109,1,0,0,0,1,4,1,96,0,0,3,2,1,0,10,6,1,4,1,1,123,11],"engines":{"plain":"assets/engine_bg-XXSdbM4y.wasm","simd":"assets/engine_simd_bg-CkXwYCxu.wasm"}};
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

