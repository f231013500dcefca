id: group-removed
kind: state
title: the coordinator removed a group
subject: group
signals:
  - {id: cleaned-up, any: [transitioned to Dead in generation], capture: ['Group (?P<group>.+?) transitioned']}
  - {id: deleted, any: [The following groups were deleted], capture: ['were deleted: (?P<group>.+?)\. A total']}
examples:
  - name: it was empty and had no offsets left
    want: [group-removed]
    input: INFO [GroupMetadataManager brokerId=1] Group billing transitioned to Dead in generation 2
  - name: someone deleted it
    want: [group-removed]
    input: "INFO [GroupCoordinator 1]: The following groups were deleted: billing. A total of 3 offsets were removed."
