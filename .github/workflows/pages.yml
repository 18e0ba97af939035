# Publishes the committed app. In the repository's settings, set the source of Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
    paths: ['crates/server/bundle/**', .github/workflows/pages.yml]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the bundle is whole
        working-directory: crates/server/bundle
        run: sha256sum --check --quiet outputs.sha256
      - uses: actions/upload-pages-artifact@v4
        with:
          path: crates/server/bundle
      - id: deploy
        uses: actions/deploy-pages@v4
