name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  archive:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup default 1.95.0
      - name: Name this repository in the package, as trusted publishing requires
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm run release
      - name: Attach the archive, the scripts and the tarball to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*.tar.gz dist/*/*.tgz dist/*/*.min.js
      - run: mv dist/*/playground site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Nothing needs this job, so its failure stops nothing. It builds nothing either, so no dependency runs while the
  # job may publish. docs/architecture.md tells what to set up.
  publish:
    needs: archive
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      # Trusted publishing needs npm 11.5.1 or later, which comes with this Node.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Fetch the tarball from the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release download "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --pattern '*.tgz'
      - run: npm publish ./*.tgz

  # The repository's github-pages environment must allow v* tags.
  playground:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
