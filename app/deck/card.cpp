#include "app/deck/card.h"

#include <algorithm>

namespace vivalab::deck {

const QStringList& kindNames() {
    static const QStringList names{"concept", "design", "estimate", "debug", "code", "project"};
    return names;
}

const QString& kindName(Kind kind) {
    return kindNames()[static_cast<int>(kind)];
}

void Card::setRoot(const QString& folder) {
    for (Claim& claim : claims) {
        claim.root = folder;
    }
}

const Claim* Card::findClaim(const QString& claimId) const {
    const auto found = std::ranges::find(claims, claimId, &Claim::id);
    return found == claims.end() ? nullptr : &*found;
}

} // namespace vivalab::deck
