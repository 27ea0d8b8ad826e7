#include "app/exchange/import/formats.h"
#include "app/exchange/import/rewriting.h"
#include "app/exchange/import/table.h"

namespace vivalab::importing {

void readSpreadsheet(Source& source) {
    static const QRegularExpression excelHint = caseless(R"re(\A"?sep=([,;|\t]?)"?[,;]*+\n)re");
    const Match hint = excelHint.match(source.text);
    Table table{.text = QStringView(source.text).sliced(hint.capturedLength()), .firstLine = hint.hasMatch() ? 2 : 1};
    table.separator = hint.capturedLength(1) > 0 ? hint.captured(1).front() : guessSeparator(table.text);
    const QList<Record> sample = sampleRecords(table.text, table.separator, table.firstLine);
    table.columns = findHeader(sample);
    table.columns.assignByPosition(sample, source);
    table.cells = table.columns.areOurs() ? Table::Cells::Markdown : Table::Cells::Typed;
    readRows(table, source);
}

} // namespace vivalab::importing
