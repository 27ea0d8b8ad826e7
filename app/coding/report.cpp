#include "app/coding/report.h"

#include "app/markdown/plain_text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace vivalab::coding {
namespace {

void nameMistake(const deck::Code& code, const QJsonObject& record, Report& report) {
    const auto known = std::ranges::find(code.mistakes, record["mistake"].toString(), &deck::Mistake::id);
    if (known == code.mistakes.end()) {
        return;
    }
    report.mistakeId = known->id;
    for (TestResult& test : report.tests) {
        test.mistake = !test.passed && record["tests"].toArray().contains(test.name) ? known->text : QString();
    }
}

} // namespace

QString TestResult::message() const {
    QStringList lines{markdown::plainText(mistake), line > 0 ? QString("Line %1: %2").arg(line).arg(error) : error};
    for (const auto& [title, text] : {std::pair("Input:\n", input), {"Expected: ", expected}, {"Got: ", got}}) {
        lines << (text.isEmpty() ? QString() : title + text);
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

qsizetype Report::passes() const {
    return std::ranges::count(tests, true, &TestResult::passed);
}

Report readReport(const deck::Code& code, const QByteArray& lines, const QString& ending) {
    Report report;
    bool ended = false;
    for (const QByteArray& line : lines.split('\n')) {
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        report.ran = report.ran || record.contains("started");
        if (record.contains("test")) {
            report.tests << TestResult{record["test"].toString(),
                                       record["passed"].toBool(),
                                       record["input"].toString(),
                                       record["expected"].toString(),
                                       record["got"].toString(),
                                       record["message"].toString(),
                                       {},
                                       record["line"].toInt()};
        } else if (record.contains("message")) {
            report.problem = record["message"].toString();
            report.line = record["line"].toInt();
        } else if (record.contains("mistake")) {
            nameMistake(code, record, report);
        } else if (record.contains("ended")) {
            report.printed = record["printed"].toString();
            ended = true;
        }
    }
    if (!ended) {
        report.problem = ending;
    }
    for (qsizetype index = report.tests.size(); index < code.tests.size(); ++index) {
        report.tests << TestResult{.name = code.tests[index]["name"].toString(),
                                   .error = report.problem.isEmpty() ? "Not run." : report.problem,
                                   .line = report.line};
    }
    return report;
}

} // namespace vivalab::coding
