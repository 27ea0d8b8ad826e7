#include "app/render/text/text_check.h"

#include "app/deck/report.h"
#include "app/markdown/tree.h"
#include "app/render/text/deck_image.h"
#include "app/render/text/math_typesetter.h"

#include <QEventLoop>
#include <QFile>
#include <QRegularExpression>

namespace vivalab::render {
namespace {

/// All that is shown as Markdown, by its key in the file.
QList<std::pair<QString, QStringList>> textsOf(const deck::Card& card) {
    QList<std::pair<QString, QStringList>> texts{
        {"question", {card.question}}, {"hints", card.hints}, {"explainer", {card.explainer}}};
    for (const auto& [key, answer] :
         {std::pair("basics", card.basics), {"solid", card.solid.value_or(deck::Answer())}}) {
        texts.append({key, {answer.text}});
        for (const deck::Point& point : answer.points) {
            texts.append({"points", {point.text}});
        }
    }
    for (const deck::Rung& rung : card.goDeeper) {
        texts.append({rung.level, {rung.text}});
    }
    for (const deck::FollowUp& followUp : card.followUps) {
        texts.append({"follow_ups", {followUp.question, followUp.answer}});
    }
    for (const deck::RedFlag& flag : card.redFlags) {
        texts.append({"red_flags", {flag.text, flag.correction, flag.sound}});
    }
    for (const deck::Claim& claim : card.claims) {
        texts.append(
            {"claims",
             {claim.text, claim.control ? claim.control->text : "", claim.predict ? claim.predict->question : ""}});
    }
    return texts;
}

/// A comment above more TeX is taken to be meant, unless it follows a number.
bool percentHidesText(const QString& tex) {
    static const QRegularExpression token(R"(\\text[a-z]*+\{[^{}]*+\}|\\.|((?<=\d)%|%.*+\s*+\z)|%.*+)");
    for (const QRegularExpressionMatch& match : token.globalMatch(tex)) {
        if (match.capturedLength(1) > 0) {
            return true;
        }
    }
    return false;
}

class TextChecker {
public:
    deck::Diagnostics warnings;

    void check(const deck::Card& card) {
        for (const auto& [key, texts] : textsOf(card)) {
            for (const QString& text : texts) {
                markdown::forEach(markdown::parse(text), [&, &field = key](const markdown::Node& node) {
                    if (const QString fault = faultOf(node, card); !fault.isEmpty()) {
                        warnings.append(
                            {locate(node.text, card), deck::Severity::Warning, "in '" + field + "', " + fault});
                    }
                });
            }
        }
    }

private:
    QString faultOf(const markdown::Node& node, const deck::Card& card) {
        if (node.kind == markdown::Node::Kind::Image) {
            const QString fault = loadDeckImage(node.text, card.deckFolder).fault;
            return fault.isEmpty() ? fault : "the image " + deck::quote(node.text) + ' ' + fault;
        }
        if (!node.isMath()) {
            return {};
        }
        const Formula formula{node.text, node.kind == markdown::Node::Kind::DisplayMath};
        if (percentHidesText(formula.tex)) {
            return "% hides the rest of its line in " + deck::quote(formula.asTyped()) + "; write \\% for the sign";
        }
        std::optional<FormulaPicture> picture;
        while (!(picture = m_math.request(formula))) {
            QEventLoop loop;
            QObject::connect(&m_math, &MathTypesetter::formulasArrived, &loop, &QEventLoop::quit);
            loop.exec();
        }
        return picture->fault.isEmpty()
                   ? QString()
                   : deck::quote(formula.asTyped()) + " cannot be typeset: " + picture->fault.simplified().left(100);
    }

    /// Cards do not keep the places of their text, so this looks for it in the file, from the card's first line on.
    deck::Location locate(const QString& text, const deck::Card& card) {
        constexpr int reach = 1000;
        if (QFile file(card.where.file); m_file != card.where.file && file.open(QIODevice::ReadOnly)) {
            m_file = card.where.file;
            m_lines = QString::fromUtf8(file.readAll()).split('\n');
        }
        const QString start = text.trimmed().section('\n', 0, 0);
        for (int line = card.where.line; line < card.where.line + reach; ++line) {
            if (const qsizetype column = m_lines.value(line - 1).indexOf(start); column >= 0) {
                return {card.where.file, line, int(column) + 1};
            }
        }
        return card.where;
    }

    MathTypesetter m_math;
    QString m_file;
    QStringList m_lines;
};

} // namespace

deck::Diagnostics checkText(const QList<deck::Card>& cards) {
    TextChecker checker;
    for (const deck::Card& card : cards) {
        checker.check(card);
    }
    return checker.warnings;
}

} // namespace vivalab::render
