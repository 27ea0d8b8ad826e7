#include "app/ui/exercises/number_form.h"

#include "app/deck/exercises/entry.h"
#include "app/study/rules.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/style/appearance.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/layout.h"

#include <QLineEdit>

namespace vivalab::ui {
namespace {

class NumberForm : public AnswerForm {
public:
    explicit NumberForm(study::Round& round)
        : m_round(round),
          m_field(named("answer", new QLineEdit(round.draft()))),
          m_reading(named("reading", paragraph({}, "small"))),
          m_meanings(row({}, 6)) {
        m_field->setAccessibleName("Your estimate");
        m_field->setPlaceholderText("A number with its unit, or a sum such as 6 * 7e9 * 2e12");
        m_field->setMinimumHeight(46);
        zoomFont(m_field, 17);
        fill(this, column({m_field, m_reading, row({m_meanings, stretch})}, 8));
        setFocusProxy(m_field);
        connect(m_field, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_round.setDraft(text);
            showReading(false);
            emit edited();
        });
        connect(m_field, &QLineEdit::returnPressed, this, [this] {
            if (!m_round.draft().trimmed().isEmpty()) {
                submit();
            }
        });
        showReading(false);
    }

    QString action() const override { return m_round.draft().trimmed().isEmpty() ? "Show the working" : "Check it"; }

    void submit() override {
        if (m_round.draft().trimmed().isEmpty() || entry().value) {
            emit answered();
        } else {
            showReading(true);
        }
    }

private:
    deck::Unit unit() const { return m_round.card().exercise->estimate.working.last().unit; }
    deck::Entry entry() const { return deck::readEntry(m_round.draft(), unit()); }

    /// What is half typed is not complained of until it is submitted.
    void showReading(bool submitted) {
        const deck::Entry read = entry();
        const QString rule = m_round.card().basics.points.first().text + " counts.";
        m_reading->setText(read.value  ? "Read as " + deck::formatQuantity(*read.value, unit()) + ". " + rule
                           : submitted ? read.problem
                                       : rule);
        restyle(m_reading, "tone", submitted ? "warning" : "");
        clear(m_meanings);
        for (const QString& meaning : submitted ? read.meanings : QStringList()) {
            QPushButton* choice = named("meaning." + QString::number(m_meanings->count()), button(meaning.right(18)));
            m_meanings->addWidget(onClick(choice, this, [this, meaning] {
                m_field->setText(meaning);
                m_field->setFocus();
                submit();
            }));
        }
    }

    study::Round& m_round;
    QLineEdit* m_field;
    QLabel* m_reading;
    QBoxLayout* m_meanings;
};

} // namespace

AnswerForm* numberForm(study::Round& round) {
    return new NumberForm(round);
}

QWidget* numberResult(Shell& shell, const study::Round& round) {
    const CardParts parts(round.card(), shell.claimOpener());
    const auto [value, given, right, slip] = study::judgeEstimate(round.card(), round.attempt());
    return frame(
        {}, column({verdictNote(right, study::describeEstimate(round.card(), round.attempt()),
                                slip ? named("slip", parts.prose(slip->text, {.pixelSize = 14})) : nullptr),
                    cardFrame(column(
                        {eyebrow("The working"), named("modelAnswer", parts.prose(round.card().basics.text))}, 4))},
                   10));
}

} // namespace vivalab::ui
