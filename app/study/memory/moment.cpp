#include "app/study/memory/moment.h"

#include <chrono>
namespace vivalab::study {

Moment Moment::of(const QDateTime& time) {
    return {time.toMSecsSinceEpoch(), time.offsetFromUtc()};
}

QDateTime Moment::toDateTime() const {
    return QDateTime::fromMSecsSinceEpoch(utcMs).toOffsetFromUtc(offsetSeconds);
}

QDate Moment::studyDay(int dayStartHour) const {
    using namespace std::chrono;
    constexpr qint64 julianDayOfEpoch = 2'440'588;
    const auto sinceEpoch = milliseconds(utcMs) + seconds(offsetSeconds) - hours(dayStartHour);
    return QDate::fromJulianDay(julianDayOfEpoch + floor<days>(sinceEpoch).count());
}

} // namespace vivalab::study
