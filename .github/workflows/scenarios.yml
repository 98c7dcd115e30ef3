name: Scenarios
on: [push, pull_request]
permissions:
  contents: read
jobs:
  scenarios:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: cargo install --locked --path .
      - run: tilesim fmt --check examples
      - run: tilesim test examples --junit scenarios.xml
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: junit
          path: scenarios.xml
