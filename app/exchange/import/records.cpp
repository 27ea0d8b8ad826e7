#include "app/exchange/import/records.h"

#include <algorithm>
#include <map>

namespace vivalab::importing {
namespace {

/// Cells past this many are joined to the last, so that a line of separators costs no memory.
constexpr qsizetype mostCells = 256;

class Scanner {
public:
    Scanner(QStringView text, QChar separator, int line) : m_text(text), m_separator(separator), m_line(line) {}

    qsizetype offset() const { return m_at; }

    Record next() {
        Record record{.line = m_line, .comment = m_text[m_at] == '#'};
        const qsizetype start = m_at;
        for (bool more = true; more; m_at = std::min(m_at + 1, m_text.size())) {
            record.spaced = record.spaced || (m_at > start && m_text.sliced(m_at).startsWith(' '));
            const QString text = cell(record).trimmed();
            if (record.cells.size() < mostCells) {
                record.cells.append(text);
            } else if (!text.isEmpty()) {
                record.cells.last().append(m_separator).append(text);
            }
            more = m_text.sliced(m_at).startsWith(m_separator);
        }
        m_line += int(m_text.sliced(start, m_at - start).count(u'\n'));
        while (!record.cells.isEmpty() && record.cells.last().isEmpty()) {
            record.cells.removeLast();
        }
        return record;
    }

private:
    bool endsCell(qsizetype at) const { return at == m_text.size() || m_text[at] == m_separator || m_text[at] == '\n'; }

    qsizetype pastSpaces(qsizetype at) const {
        while (!endsCell(at) && m_text[at] == ' ') {
            ++at;
        }
        return at;
    }

    qsizetype closingQuote(qsizetype open) const {
        qsizetype at = m_text.indexOf(u'"', open + 1);
        while (at >= 0 && m_text.sliced(at + 1).startsWith('"')) {
            at = m_text.indexOf(u'"', at + 2);
        }
        return at;
    }

    /// A quote counts only if it wraps the whole cell, so that a stray one cannot swallow the rows after it.
    QString cell(Record& record) {
        const qsizetype start = pastSpaces(m_at);
        const bool quoted = m_text.sliced(start).startsWith('"');
        if (const qsizetype close = quoted ? closingQuote(start) : -1; close >= 0 && endsCell(pastSpaces(close + 1))) {
            m_at = pastSpaces(close + 1);
            return m_text.sliced(start + 1, close - start - 1).toString().replace("\"\"", "\"");
        }
        for (m_at = start; !endsCell(m_at);) {
            ++m_at;
        }
        const QStringView typed = m_text.sliced(start, m_at - start);
        record.openQuote = record.openQuote || (quoted && typed.count(u'"') % 2 == 1);
        return typed.toString();
    }

    QStringView m_text;
    QChar m_separator;
    int m_line;
    qsizetype m_at = 0;
};

} // namespace

void forEachRecord(QStringView text, QChar separator, int firstLine,
                   const std::function<bool(const Record&, qsizetype end)>& visit) {
    for (Scanner scanner(text, separator, firstLine); scanner.offset() < text.size();) {
        if (const Record record = scanner.next(); !record.cells.isEmpty() && !visit(record, scanner.offset())) {
            return;
        }
    }
}

QList<Record> sampleRecords(QStringView text, QChar separator, int firstLine) {
    constexpr qsizetype sampleSize = 100;
    QList<Record> records;
    forEachRecord(text, separator, firstLine, [&](const Record& record, qsizetype /*end*/) {
        records.append(record);
        return records.size() < sampleSize;
    });
    return records;
}

qsizetype usualWidth(const QList<Record>& records) {
    std::map<qsizetype, int> counts{{0, 0}};
    for (const Record& record : records) {
        counts[record.cells.size()] += record.cells.size() > 1 ? 1 : 0;
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace vivalab::importing
