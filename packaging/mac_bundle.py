"""Describes the Mac app to the system, in its Info.plist."""

from product import FILE_TYPES, IDENTIFIER, NAME, VERSION, languages

OLDEST_MACOS = (12, 0)


def info_plist() -> dict[str, object]:
    return {
        # PyInstaller would take both of these from the console launcher.
        "CFBundleExecutable": NAME,
        "LSBackgroundOnly": False,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # Without these, the system's own dialogs would always be in English.
        "CFBundleLocalizations": languages(),
        "LSApplicationCategoryType": "public.app-category.education",
        "LSMinimumSystemVersion": "{}.{}".format(*OLDEST_MACOS),
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": (
            "Cardtable uses the local network only for a room, in which nearby laptops play "
            "together and get their teacher's lessons."
        ),
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": each.description,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{IDENTIFIER}.{each.kind}"],
            }
            for each in FILE_TYPES
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{IDENTIFIER}.{each.kind}",
                "UTTypeDescription": each.description,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeIconFile": "cardtable.icns",
                "UTTypeTagSpecification": {
                    "public.filename-extension": [each.suffix.lstrip(".")],
                    "public.mime-type": [each.mime],
                },
            }
            for each in FILE_TYPES
        ],
    }
