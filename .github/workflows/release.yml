# A tag such as v1.2.3 publishes a release. Started by hand, it builds and tests the same files, and publishes nothing.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: release-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      version: ${{ steps.read.outputs.version }}
    steps:
      - uses: actions/checkout@v5
      - id: read
        name: Check that the tag is the version
        run: |
          version=$(python3 -c 'import tomllib; print(tomllib.load(open("Cargo.toml", "rb"))["workspace"]["package"]["version"])')
          if [[ $GITHUB_REF_TYPE == tag && $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi
          echo "version=$version" >> "$GITHUB_OUTPUT"

  test:
    needs: version
    uses: ./.github/workflows/ci.yml

  binary:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 11, so that the binary needs no glibc newer than 2.31.
          - { system: linux-x86_64, runner: ubuntu-24.04, container: 'rust:1.95-bullseye' }
          - { system: linux-arm64, runner: ubuntu-24.04-arm, container: 'rust:1.95-bullseye' }
          - { system: macos-arm64, runner: macos-15 }
          - { system: macos-x86_64, runner: macos-15-intel }
          # Or it would need the Visual C++ runtime installed.
          - { system: windows-x86_64, runner: windows-2025, rustflags: '-C target-feature=+crt-static' }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
      SYSTEM: ${{ matrix.system }}
      VERSION: ${{ needs.version.outputs.version }}
    steps:
      - uses: actions/checkout@v5
      - if: ${{ !matrix.container }}
        run: rustup update stable --no-self-update
      - run: cargo build --release --locked
      - run: bash .github/smoke-test.sh "$VERSION" target/release/dama
      - name: Pack it with the licences
        run: |
          mkdir pack files
          cp LICENSE-* pack/
          if [[ $SYSTEM == linux-* ]]; then cp deploy/dama.service pack/; fi
          cd pack
          if [[ $SYSTEM == windows-* ]]; then
            cp ../target/release/dama.exe .
            7z a "../files/dama-$SYSTEM.zip" ./*
          else
            cp ../target/release/dama .
            tar -czf "../files/dama-$SYSTEM.tar.gz" -- *
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: files/*
          if-no-files-found: error

  android:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
        working-directory: phone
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
        env:
          DAMA_SERVER: ${{ vars.DAMA_SERVER }}
      - run: ./gradlew --no-daemon :app:assembleRelease
        working-directory: phone/android
      - name: Sign it
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          keys=$RUNNER_TEMP/android.keystore
          if [[ $KEYSTORE ]]; then
            base64 --decode <<< "$KEYSTORE" > "$keys"
          else
            echo "::warning::There is no secret ANDROID_KEYSTORE, so this APK has a key of its own, and cannot update an installed app."
            export PASSWORD=used-only-once
            keytool -genkeypair -keystore "$keys" -storepass:env PASSWORD -alias dama -keyalg RSA -keysize 3072 -validity 10000 -dname CN=Dama
          fi
          apksigner=$(printf '%s\n' "$ANDROID_HOME"/build-tools/*/apksigner | sort --version-sort | tail -n 1)
          "$apksigner" sign --ks "$keys" --ks-pass env:PASSWORD --out dama-android.apk android/app/build/outputs/apk/release/app-release-unsigned.apk
          "$apksigner" verify --print-certs dama-android.apk
      - uses: actions/upload-artifact@v4
        with:
          name: release-android
          path: phone/dama-android.apk
          if-no-files-found: error

  image:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      ARCH: ${{ matrix.arch }}
      VERSION: ${{ needs.version.outputs.version }}
    steps:
      - uses: actions/checkout@v5
      - run: >-
          docker build --file deploy/Dockerfile --tag "dama:$ARCH"
          --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          --label "org.opencontainers.image.version=$VERSION" .
      - run: bash .github/smoke-test.sh "$VERSION" docker run --rm --network host "dama:$ARCH"
      - run: docker save --output "$ARCH.tar" "dama:$ARCH"
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.arch }}
          path: ${{ matrix.arch }}.tar
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [version, test, binary, android, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      packages: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
      VERSION: ${{ needs.version.outputs.version }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - uses: actions/download-artifact@v5
        with:
          pattern: image-*
          merge-multiple: true
      - run: sha256sum dama-* > SHA256SUMS
        working-directory: files
      - name: Push the image
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          echo "IMAGE=$image" >> "$GITHUB_ENV"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          for arch in amd64 arm64; do
            docker load --input "$arch.tar"
            docker tag "dama:$arch" "$image:$VERSION-$arch"
            docker push "$image:$VERSION-$arch"
          done
          tags=(--tag "$image:$VERSION")
          if [[ $VERSION != *-* ]]; then tags+=(--tag "$image:latest"); fi
          docker buildx imagetools create "${tags[@]}" "$image:$VERSION-amd64" "$image:$VERSION-arm64"
      - name: Publish the release
        run: |
          guide=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs/club-site.md
          options=(--title "Dama $VERSION" --notes "[Start a club site in ten minutes]($guide). The container image is \`$IMAGE:$VERSION\`.")
          if [[ $VERSION == *-* ]]; then options+=(--prerelease); fi
          gh release create "$GITHUB_REF_NAME" files/* --verify-tag --generate-notes "${options[@]}"
