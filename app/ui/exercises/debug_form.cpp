#include "app/ui/exercises/debug_form.h"

#include "app/study/rules.h"
#include "app/ui/card/card_links.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/editor/python_editor.h"
#include "app/ui/exercises/log_chart.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/gradual_list.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/reading_column.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QTextBlock>

namespace vivalab::ui {
namespace {

using study::Diagnosis;
using RemarkTone = authoring::Remark::Tone;

int lineNumberOf(const deck::Debug& debug, const QString& line) {
    const QStringList lines = debug.listing.split('\n');
    const auto found = std::ranges::find(lines, line, [](const QString& each) { return each.trimmed(); });
    return found == lines.end() || line.isEmpty() ? 0 : static_cast<int>(found - lines.begin()) + 1;
}

QString lineVerdict(int faulty, int pointed, bool right) {
    const QString truth = faulty == 0 ? QString(Diagnosis::noLine) : QString("The fault is at line %1").arg(faulty);
    if (right) {
        return truth + (pointed == faulty ? ", as you said."
                                          : QString(", and line %1, which you chose, counts too.").arg(pointed));
    }
    return truth + (pointed > 0 ? QString(". You pointed at line %1.").arg(pointed) : ".");
}

QWidget* listingResult(const CardParts& parts, const QString& pointedAt, bool right) {
    const deck::Debug& debug = parts.card().exercise->debug;
    PythonEditor* listing = named("listing", codeListing(debug.listing));
    const int faulty = lineNumberOf(debug, debug.lines.value(0));
    if (faulty > 0) {
        listing->setRemarks({{.line = faulty, .tone = RemarkTone::Bad, .text = debug.fault}});
    }
    QLabel* verdict =
        named("verdictOfLine", paragraph(lineVerdict(faulty, lineNumberOf(debug, pointedAt), right), "strong"));
    verdict->setProperty("tone", right ? "good" : "bad");
    return frame({}, column({verdict, listing, debug.fix.isEmpty() ? nullptr : eyebrow("Mended"),
                             debug.fix.isEmpty() ? nullptr : parts.prose(deck::pythonBlock(debug.fix))},
                            6));
}

/// First the logs and the suspects, and once the fault is named, the listing.
class DebugForm : public AnswerForm {
public:
    DebugForm(study::Round& round, const QStringList& suspects)
        : m_round(round), m_debug(round.card().exercise->debug), m_charts(new QGridLayout), m_side(column({}, 4)) {
        m_charts->setSpacing(8);
        m_charts->setColumnStretch(0, 1);
        auto* offers = new QGridLayout;
        offers->setSpacing(6);
        for (const deck::Log& log : m_debug.logs) {
            if (log.seconds == 0 || round.attempt().looked.contains(log.id)) {
                addChart(log);
            }
            if (log.seconds > 0) {
                offers->addWidget(offer(log), offers->count() / 2, offers->count() % 2);
            }
        }
        m_offers = frame({}, column({eyebrow("Look or try, at a cost in time"), offers}, 6));
        m_pane = frame({}, column({m_side, stretch}));
        fill(this, row({{column({m_charts, m_offers, stretch}, 12), 1}, m_pane}, 16));
        round.draft().isEmpty() ? offerSuspects(suspects) : offerListing();
    }

    QString action() const override { return m_round.draft().isEmpty() ? "Name this fault" : "Point at this line"; }

    bool canSubmit() const override {
        return m_round.draft().isEmpty() ? !m_suspect.isEmpty() : !Diagnosis::from(m_round.draft()).line.isEmpty();
    }

    void submit() override {
        if (m_round.draft().isEmpty()) {
            pointAt({});
            offerListing();
        } else {
            emit answered();
        }
    }

private:
    QWidget* offer(const deck::Log& log) {
        QPushButton* look =
            named("look." + log.id,
                  wrappingButton(QString("%1 · %2 s").arg(log.title, QString::number(log.seconds)), "option"));
        look->setDisabled(m_round.attempt().looked.contains(log.id));
        return onClick(look, this, [this, look, log] {
            m_round.look(log.id);
            look->setDisabled(true);
            scrollTo(addChart(log));
            emit edited();
        });
    }

    QWidget* addChart(const deck::Log& log) {
        QWidget* chart = logChart(m_debug, log, m_round.attempt().seed, false);
        m_shown << chart;
        arrangeCharts();
        return chart;
    }

    void arrangeCharts() {
        const int columns = m_round.draft().isEmpty() && m_shown.size() > 1 ? 2 : 1;
        m_charts->setColumnStretch(1, columns - 1);
        for (int index = 0; index < m_shown.size(); ++index) {
            m_charts->removeWidget(m_shown[index]);
            m_charts->addWidget(m_shown[index], index / columns, index % columns);
        }
    }

    void offerSuspects(const QStringList& suspects) {
        auto* group = new QButtonGroup(this);
        fixWidth(m_pane, 270);
        m_side->addWidget(eyebrow("What is it?"));
        for (const QString& suspect : suspects) {
            QPushButton* option = named("suspect." + suspect, wrappingButton(suspect, "option"));
            option->setCheckable(true);
            group->addButton(option);
            m_side->addWidget(onClick(option, this, [this, suspect] {
                m_suspect = suspect;
                emit edited();
            }));
        }
    }

    void offerListing() {
        const Diagnosis sofar = Diagnosis::from(m_round.draft());
        m_suspect = sofar.fault;
        clear(m_side);
        m_offers->hide();
        fixWidth(m_pane, 620);
        arrangeCharts();
        // A line is chosen by moving to it, so the cursor starts on an empty one.
        PythonEditor* listing = named("listing", codeListing(m_debug.listing + '\n'));
        listing->moveCursor(QTextCursor::End);
        QPushButton* none = named("noLine", button(Diagnosis::noLine));
        none->setCheckable(true);
        const auto mark = [this, listing, none](int number, const QString& line) {
            listing->setRemarks(number > 0 ? QList<authoring::Remark>{{.line = number, .tone = RemarkTone::Warning}}
                                           : QList<authoring::Remark>());
            none->setChecked(line == QLatin1StringView(Diagnosis::noLine));
            pointAt(line);
        };
        mark(lineNumberOf(m_debug, sofar.line), sofar.line);
        connect(listing, &QPlainTextEdit::cursorPositionChanged, this,
                [=] { mark(listing->line(), listing->textCursor().block().text().trimmed()); });
        onClick(none, this, [=] { mark(0, Diagnosis::noLine); });
        m_side->addLayout(row({{paragraph("You said: " + m_suspect + ". Which line?", "strong"), 1}, none}));
        m_side->addWidget(listing);
        listing->setFocus();
        scrollTo(none, 120);
    }

    void pointAt(const QString& line) {
        m_round.setDraft(Diagnosis{m_suspect, line}.toText());
        emit edited();
    }

    study::Round& m_round;
    const deck::Debug& m_debug;
    QGridLayout* m_charts;
    QList<QWidget*> m_shown;
    QWidget* m_offers = nullptr;
    QWidget* m_pane = nullptr;
    QBoxLayout* m_side;
    QString m_suspect;
};

} // namespace

AnswerForm* debugForm(Shell& shell, study::Round& round) {
    return new DebugForm(round, study::suspectsOf(round.card(), shell.workspace.library().cards));
}

QWidget* debugResult(Shell& shell, const study::Round& round) {
    const CardParts parts(round.card(), shell.claimOpener());
    const deck::Debug& debug = round.card().exercise->debug;
    const Diagnosis given = Diagnosis::from(round.attempt().typed);
    const bool found = round.attempt().points.value(deck::rightPoint);
    const bool pointed = round.attempt().points.value(deck::linePoint);
    auto* list = new GradualList;
    list->add([&] {
        return verdictNote(found,
                           found ? "You found it. " + debug.fault + '.'
                                 : debug.fault + (given.fault.isEmpty() ? "." : ". You said “" + given.fault + "”."),
                           parts.prose(debug.tell, {.pixelSize = 14}));
    });
    // The logs that tell the fault come first.
    QList<deck::Log> logs = debug.logs;
    std::stable_partition(logs.begin(), logs.end(), [&](const deck::Log& log) {
        return log.seconds == 0 || std::ranges::count(debug.signs, log.id, &deck::Sign::log) > 0;
    });
    const auto addPair = [&](qsizetype first) {
        list->add([debug, pair = logs.mid(first, 2), seed = round.attempt().seed] {
            QBoxLayout* charts = row({});
            for (const deck::Log& log : pair) {
                charts->addWidget(logChart(debug, log, seed, true), 1);
            }
            return frame({}, charts);
        });
    };
    addPair(0);
    list->add([=] { return listingResult(parts, given.line, pointed); });
    for (qsizetype first = 2; first < logs.size(); first += 2) {
        addPair(first);
    }
    list->add([&shell, card = round.card()] { return cardBehind(shell, card); });
    return list;
}

} // namespace vivalab::ui
