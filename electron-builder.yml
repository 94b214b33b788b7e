appId: org.ritournelle.app
productName: Ritournelle
copyright: The Ritournelle contributors, MIT licence
directories:
  output: release
  buildResources: resources/icons
# A deb must name a home page. This one is reserved never to exist; a release gives its repository's with --homepage.
extraMetadata:
  homepage: https://ritournelle.invalid
artifactName: ${name}-${version}-${os}-${arch}.${ext}

# All but the two native modules is bundled in out/. Of those, only the loader and this system's binary ship.
files:
  - out/**
  - resources/icons/256x256.png
  - '!node_modules/**'
  - node_modules/better-sqlite3/{package.json,lib/**,prebuilds/${platform}-${arch}.node}
  - node_modules/keytar/{package.json,lib/**,build/Release/keytar.node}
asarUnpack:
  - '**/*.node'
  # The LGPL lets anyone replace these two decoders.
  - out/main/decode-{wma,mp3}-*.cjs
# Both modules use Node-API, so one binary serves Node and Electron.
npmRebuild: false
# Chromium falls back to English on a system in any other language.
electronLanguages: [fr, en, en-US]
extraResources:
  - LICENSE
  - NOTICES.md
  - { from: out/main/licenses.md, to: licenses/main.md }
  - { from: out/renderer/licenses.md, to: licenses/renderer.md }
  - { from: node_modules/better-sqlite3/LICENSE, to: licenses/better-sqlite3.txt }
  - { from: node_modules/@audio/decode-wma/LICENSE.ffmpeg, to: licenses/lgpl-2.1.txt }
  - { from: node_modules/keytar/LICENSE.md, to: licenses/keytar.txt }
  - { from: node_modules/@fontsource-variable/nunito/LICENSE, to: licenses/nunito.txt }

# Cookie encryption stays off: there are no cookies, and it would open a keychain prompt over the kiosk.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

# No feed, unless scripts/package.ts is given one.
publish: null

win:
  target: nsis
  icon: resources/icons/icon.ico
nsis:
  oneClick: false
  # The children's account is usually not the administrator's.
  perMachine: true
  installerLanguages: [fr_FR]
  language: '1036'
  shortcutName: Ritournelle
  uninstallDisplayName: Ritournelle
  deleteAppDataOnUninstall: false

mac:
  # Updates are fetched as the zip.
  target: [dmg, zip]
  icon: resources/icons/icon.icns
  category: public.app-category.music
  # electron-builder's own three, and the microphone, which a signed app is otherwise denied.
  entitlements: resources/entitlements.mac.plist
  entitlementsInherit: resources/entitlements.mac.plist
  extendInfo:
    CFBundleDevelopmentRegion: fr
    # macOS shows this when it asks whether a folder may be read.
    NSDesktopFolderUsageDescription: &folders Ritournelle y lit la musique et les histoires des dossiers que vous avez choisis, et y range les sauvegardes que vous demandez.
    NSDocumentsFolderUsageDescription: *folders
    NSDownloadsFolderUsageDescription: *folders
    NSRemovableVolumesUsageDescription: *folders
    NSNetworkVolumesUsageDescription: *folders
    NSFileProviderDomainUsageDescription: *folders
    NSMicrophoneUsageDescription: Ritournelle n’ouvre le micro que lorsque vous enregistrez une histoire, dans l’espace parent.
    NSAppleMusicUsageDescription: Ritournelle lit les fichiers de votre dossier Musique, si vous l’avez choisi.
dmg:
  title: Installer Ritournelle

linux:
  target: [AppImage, deb]
  icon: resources/icons
  executableName: ritournelle
  category: AudioVideo;Audio;Player
  synopsis: La musique en famille
  maintainer: The Ritournelle contributors
  # Chromium aborts before any code of ours could say what to do.
  extraFiles:
    - { from: resources/LISEZ-MOI.txt, to: LISEZ-MOI.txt }
