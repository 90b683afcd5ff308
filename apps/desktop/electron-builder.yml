appId: app.sabot.desktop
productName: Sabot
copyright: Copyright © the Sabot authors
artifactName: Sabot-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: resources
# Vite bundles everything, so no module is packed or rebuilt.
files:
  - dist/**
  - '!**/node_modules/**'
npmRebuild: false
extraResources:
  - from: ../../LICENSE
    to: LICENSE
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature that Apple silicon insists on, even in an unsigned build.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: sabot
    name: Sabot shoes
    description: Baccarat shoes
    mimeType: application/x-sabot
    role: Viewer

win:
  target: nsis
  icon: resources/icon.ico
nsis:
  oneClick: false
  # File associations need an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target:
    - target: dmg
      arch: [x64, arm64]
  icon: resources/icon.icns
  category: public.app-category.card-games

linux:
  executableName: sabot
  target: [AppImage, deb, tar.gz]
  icon: resources/icons
  category: Game;CardGame
  synopsis: Baccarat scorecard, tables and laboratory
  maintainer: The Sabot authors
  syncDesktopName: true
deb:
  packageName: sabot
# The default AppImage runtime starts Electron with --no-sandbox.
toolsets:
  appimage: 1.0.3
