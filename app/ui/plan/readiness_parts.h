#pragma once

#include "app/study/plan/readiness.h"
#include "app/study/plan/settings.h"

#include <QLayout>

namespace vivalab::ui {

/// "3 ready, 5 learning, 2 unseen"
QString stateCounts(const study::Readiness& readiness);

/// The three counts, and then the recall that they give `when`, with any caution about it, and how many cards it leaves
/// out.
QLayout* readinessFigures(const study::Readiness& readiness, const QString& when, int rejected,
                          const study::Settings& settings);

/// A bar of the cards that are ready, then in a paler colour those being learnt.
QWidget* readinessMeter(const QString& subject, const study::Readiness& readiness);

} // namespace vivalab::ui
