#include "app/ui/exercises/test_results.h"

#include "app/common/counting.h"
#include "app/render/theme/theme.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/exercises/answer_form.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/layout.h"

namespace vivalab::ui {
namespace {

QWidget* valueBlock(const QString& title, const QString& value) {
    if (value.isEmpty()) {
        return nullptr;
    }
    QLabel* text = named("value." + title.toLower(), paragraph(value));
    text->setFont(render::codeFont(12));
    zoomFont(text, 12);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return frame({}, column({eyebrow(title), text}, 1));
}

} // namespace

QWidget* mistakeNote(Shell& shell, const deck::Card& card, const QString& id) {
    const QList<deck::Mistake>& mistakes = card.exercise->code.mistakes;
    const auto mistake = std::ranges::find(mistakes, id, &deck::Mistake::id);
    if (mistake == mistakes.end()) {
        return nullptr;
    }
    const deck::Card* behind = shell.workspace.library().findCard(mistake->card);
    QWidget* link = behind ? CardParts(*behind, shell.claimOpener()).evidenceLink(mistake->claim) : nullptr;
    if (behind && !link) {
        link = onClick(button("Read the card", "link", "library"), &shell,
                       [&shell, wanted = behind->id] { emit shell.cardRequested(wanted); });
    }
    return frame({}, column({named("mistake", CardParts(card).prose(mistake->text, {.pixelSize = 14})),
                             link ? row({label("Why it matters", "small"), link, stretch}, 4) : row({})},
                            2));
}

QWidget* testResults(Shell& shell, const deck::Card& card, const coding::Report& report) {
    if (!report.problem.isEmpty()) {
        QPushButton* choose = report.lacksPython ? onClick(named("choosePython", button("Open Settings")), &shell,
                                                           [&shell] { emit shell.pageRequested(Page::Settings); })
                                                 : nullptr;
        const QString place = report.line > 0 ? QString("Line %1: ").arg(report.line) : QString();
        return verdictNote(false, "The tests did not finish",
                           frame({}, column({named("runProblem", paragraph(place + report.problem, "detail")),
                                             row({choose, stretch})})));
    }
    const QString headline =
        report.passed() ? QString("All %1 pass").arg(counted(report.tests.size(), "test"))
                        : QString("%1 of %2 pass").arg(report.passes()).arg(counted(report.tests.size(), "test"));
    QBoxLayout* lines = column({verdictNote(report.passed(), headline, mistakeNote(shell, card, report.mistakeId))}, 6);
    QList<coding::TestResult> tests = report.tests;
    std::stable_partition(tests.begin(), tests.end(), [](const coding::TestResult& test) { return !test.passed; });
    for (const coding::TestResult& test : std::as_const(tests)) {
        QLayout* name = row(
            {iconView(test.passed ? "check" : "close", test.passed ? &render::Theme::good : &render::Theme::bad, 16),
             {paragraph(test.name, "detail"), 1}},
            6);
        if (test.passed) {
            lines->addLayout(name);
            continue;
        }
        const QString error = test.line > 0 ? QString("Line %1: %2").arg(test.line).arg(test.error) : test.error;
        lines->addWidget(cardFrame(
            column({name, error.isEmpty() ? nullptr : paragraph(error, "error"), valueBlock("Input", test.input),
                    valueBlock("Expected", test.expected), valueBlock("Yours", test.got)},
                   5)));
    }
    if (QWidget* printed = valueBlock("Printed", report.printed.trimmed())) {
        lines->addWidget(cardFrame(column({printed})));
    }
    return frame({}, lines);
}

} // namespace vivalab::ui
