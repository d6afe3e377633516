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
    env:
      HAS_NPM_TOKEN: ${{ secrets.NPM_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup default 1.95.0
      - run: npm run release
      - name: Attach the archive, the scripts and the tarball to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*.tar.gz dist/*/*.tgz dist/*/*.min.js
      - name: Publish the tarball, if the repository has an NPM_TOKEN secret
        if: env.HAS_NPM_TOKEN == 'true'
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry="$(npm config get registry)"
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          npm publish ./dist/*/*.tgz
      - run: mv dist/*/playground site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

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
