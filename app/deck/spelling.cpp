#include "app/deck/spelling.h"

#include <QRegularExpression>

namespace vivalab::deck {
namespace {

using Respellings = QList<std::pair<QRegularExpression, QString>>;

const Respellings& toAmerican() {
    static const Respellings rules{{QRegularExpression(R"((?<=\w{3}[iy])s(?=e|ing|at))"), "z"},
                                   {QRegularExpression(R"((?<=\w{3})our)"), "or"},
                                   {QRegularExpression(R"((?<=cen|me)tr(?=ing|ed))"), "ter"},
                                   {QRegularExpression("(?<=cen|me)tre"), "ter"}};
    return rules;
}

} // namespace

QString inAmerican(QString text) {
    for (const auto& [pattern, replacement] : toAmerican()) {
        text.replace(pattern, replacement);
    }
    return text;
}

QStringList spellingsOf(const QString& word) {
    // The first is for a word that is still being typed.
    static const Respellings others{{QRegularExpression(R"((?<=\w{3}[iy])s(?=a?$))"), "z"},
                                    {QRegularExpression(R"((?<=\w{3}[iy])z(?=e|ing|at|a?$))"), "s"},
                                    {QRegularExpression(R"((?<=\w{3})or(?=s?$|hood|al|ed|ing))"), "our"},
                                    {QRegularExpression("(?<=cen|me)ter(ing|ed)?"), "tre"}};
    QStringList spellings{word};
    for (const auto& [pattern, replacement] : toAmerican() + others) {
        spellings << QString(word).replace(pattern, replacement);
    }
    spellings.removeDuplicates();
    return spellings;
}

} // namespace vivalab::deck
