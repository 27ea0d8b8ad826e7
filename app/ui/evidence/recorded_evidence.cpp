#include "app/ui/evidence/recorded_evidence.h"

#include "app/ui/experiment/reading_view.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/elements.h"

#include <QClipboard>

namespace vivalab::ui {

QWidget* recordedEvidence(const models::Reading& reading, const QString& chart) {
    constexpr qsizetype shortRevision = 8;
    auto* view = new ReadingView(chart);
    view->setReading(reading);
    followScale(view, 600, [view](int height) { view->setMaximumHeight(height); });
    const QString revision =
        reading.revision.isEmpty() ? QString() : " at revision " + reading.revision.left(shortRevision);
    const QString text = reading.text.isEmpty() ? QString() : ", on “" + reading.text + "”";
    QPushButton* copy = nullptr;
    if (!reading.command.isEmpty()) {
        copy = named("copyCommand", button("Copy the command that remakes it", "link"));
        copy->setToolTip("<pre style='white-space: pre-wrap'>" + reading.command.toHtmlEscaped() + "</pre>");
        onClick(copy, copy, [copy, command = reading.command] {
            QApplication::clipboard()->setText(command);
            copy->setText("Copied");
        });
    }
    QLabel* origin = named("recordingOrigin", paragraph("Recorded from " + reading.model + revision + text, "detail"));
    origin->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return frame({}, column({{view, 100}, noteFrame({}, column({origin, row({copy, stretch})}, 2)), stretch}, 10));
}

} // namespace vivalab::ui
