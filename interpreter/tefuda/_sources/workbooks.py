"""Opens a workbook of any kind. Its contents say which, since files get renamed."""

import zipfile
import zlib
from pathlib import Path
from xml.parsers import expat

from tefuda._sources.files import file_error, read_bytes, shown_path
from tefuda._sources.grids import Grid
from tefuda._sources.ods_file import is_ods, read_ods
from tefuda._sources.workbook_parts import Allowance, Archive, Refused
from tefuda._sources.xls_file import is_xls, read_xls
from tefuda._sources.xlsx_file import read_xlsx

_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, RuntimeError, ValueError)


def read_workbook(path: Path) -> list[Grid]:
    data, file, allowance = read_bytes(path), shown_path(path), Allowance()
    try:
        if is_xls(data):
            return read_xls(data, file, allowance)
        archive = Archive(data, allowance)
        return (read_ods if is_ods(archive) else read_xlsx)(archive, file, allowance)
    except Refused as refusal:
        raise file_error(path, str(refusal)) from None
    except (*_DAMAGE, OverflowError):
        cause = "is damaged or is not a workbook; open it in a spreadsheet program and save it as .xlsx"
        raise file_error(path, cause) from None
