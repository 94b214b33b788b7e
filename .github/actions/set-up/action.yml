name: Set up
description: Installs Node, and what the tests need on this system.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        package-manager-cache: false

    - name: Install the test desktop
      if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo "$(command -v node)" scripts/setup/install-system.js
        # From 24.04, Ubuntu denies Electron the user namespace of its sandbox.
        sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
    - name: Install ffmpeg
      if: runner.os == 'macOS'
      shell: bash
      run: |
        # The plain formula has no Vorbis encoder.
        brew install ffmpeg-full
        echo "$(brew --prefix ffmpeg-full)/bin" >> "$GITHUB_PATH"
    - name: Install ffmpeg
      if: runner.os == 'Windows'
      shell: bash
      run: choco install ffmpeg --no-progress
