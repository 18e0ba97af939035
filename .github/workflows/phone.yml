name: Phone app

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
    paths: ['phone/**', 'web/package-lock.json', '.github/workflows/phone.yml']
  workflow_dispatch:

permissions:
  contents: read

env:
  # The repository variable names the server that the app starts with. Without it, the player chooses one.
  DAMA_SERVER: ${{ vars.DAMA_SERVER }}

defaults:
  run:
    working-directory: phone

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: npm ci && npm ci --prefix ../web
      - run: npm run projects -- android --server "$DAMA_SERVER" --build "$GITHUB_RUN_NUMBER"
      - run: ./gradlew --no-daemon :app:assembleDebug :app:bundleRelease
        working-directory: phone/android
      - uses: actions/upload-artifact@v4
        with:
          name: dama-android-apk
          path: phone/android/app/build/outputs/apk/debug/app-debug.apk
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: dama-android-unsigned-bundle
          path: phone/android/app/build/outputs/bundle/release/app-release.aab
          if-no-files-found: error

  ios:
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci && npm ci --prefix ../web
      - run: npm run projects -- ios --server "$DAMA_SERVER" --build "$GITHUB_RUN_NUMBER"
      - name: Build without signing
        run: >-
          xcodebuild build -project ios/App/App.xcodeproj -scheme App -configuration Release
          -destination generic/platform=iOS -derivedDataPath ios/build CODE_SIGNING_ALLOWED=NO
      - name: Pack it
        working-directory: phone/ios
        run: |
          mkdir Payload
          cp -R build/Build/Products/Release-iphoneos/App.app Payload/
          zip -qry dama-unsigned.ipa Payload
      - uses: actions/upload-artifact@v4
        with:
          name: dama-ios-unsigned
          path: phone/ios/dama-unsigned.ipa
          if-no-files-found: error
