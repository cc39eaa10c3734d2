export const messages = {
  server: 'Tessera',
  formerUser: (id: number): string => `Former user ${id}`,
  unnamed: (id: number): string => `no. ${id}`,
  yes: 'Yes',
  no: 'No',
  none: 'None',
  change: (before: string, after: string): string => `${before} → ${after}`,
  headings: (timeZone: string): string[] => [
    'Entry',
    `Time (${timeZone})`,
    'Time (UTC)',
    'Person',
    'Email',
    'What happened',
    'Kind',
    'Id',
    'Details',
  ],
};

/** What a kind is called, where its own name does not say. */
export const NOUNS: Record<string, string> = {
  view: 'dashboard',
  apiToken: 'API token',
  rawUpload: 'scan upload',
  shareLink: 'shared link',
  subscription: 'scheduled mail',
  carbon_book: 'carbon accounts',
};

/**
 * By `subject.action`, or by action alone. `{thing}` is the kind and its name, and `{name}` the name
 * alone. An entry that is not here gets its action in the past tense.
 */
export const SENTENCES: Record<string, string> = {
  cancel: 'Cancelled {thing}',
  reset: 'Reset {thing}',
  merge: 'Merged {thing} into another',
  undo_merge: 'Undid the merge of {thing}',
  fail: 'Could not read {thing}',

  'user.signIn': 'Signed in',
  'user.signOut': 'Signed out',
  'user.linkIdentity': 'Linked their account to single sign-on',
  'user.acceptInvitation': 'Accepted their invitation',
  'user.changePassword': 'Changed their password',
  'user.addSecondFactor': 'Set up an authenticator app',
  'user.removeSecondFactor': 'Removed the authenticator app of {name}',
  'user.endOtherSessions': 'Signed out their other devices',
  'user.invite': 'Invited {name}',
  'user.withdrawInvitation': 'Withdrew the invitation of {name}',
  'user.approve': 'Approved the request of {name} to join',
  'user.decline': 'Declined the request of {name} to join',
  'user.setTemporaryPassword': 'Set a temporary password for {name}',
  'user.export': 'Exported the personal data of {name}',
  'user.erase': 'Erased the personal data of {name}',
  'user.recover': 'Made {name} an administrator from the command line',
  'session.revoke': 'Signed out one of their devices',

  'organisation.create': 'Created the organisation',
  'organisation.update': 'Changed the organisation’s settings',
  'organisation.set_logo': 'Changed the organisation’s logo',
  'organisation.remove_logo': 'Removed the organisation’s logo',

  'view.update': 'Saved {thing}',
  'view.reset': 'Reset {thing} to its default',
  'view.pin': 'Pinned {thing}',
  'view.unpin': 'Unpinned {thing}',
  'view.unbookmark': 'Removed their bookmark of {thing}',
  'image.upload': 'Uploaded {thing}',

  'dataSet.uploaded': 'Uploaded {thing}',
  'dataSet.read': 'Read {thing}',
  'dataSet.map': 'Changed how {thing} is read',
  'dataSet.accept_mapping': 'Accepted the columns of {thing}',
  'dataSet.edit_mapping': 'Reopened the columns of {thing}',
  'dataSet.correct': 'Corrected cells of {thing}',
  'dataSet.choose_replaced': 'Chose what {thing} replaces',
  'dataSet.replace': 'Replaced {thing}',
  'dataSet.replace_records': 'Replaced records of {thing}',
  'dataSet.withdraw': 'Withdrew {thing}',

  'rawUpload.create': 'Started a scan upload',
  'rawUpload.add_files': 'Chose files for {thing}',
  'rawUpload.receive': 'Sent a file to {thing}',
  'rawUpload.flag': 'Finished sending {thing}',
  'rawUpload.process': 'Started the reading of {thing}',
  'rawUpload.recognised': 'Recognised the text of {thing}',
  'rawUpload.parsed': 'Extracted the lines of {thing}',
  'rawUpload.submit': 'Submitted {thing}',

  'indicator.set_target': 'Changed a target for {thing}',
  'factorSet.import': 'Imported emission factors from {name}',
  'carbon_book.update': 'Changed the carbon accounts',

  'subscription.receive': 'Chose to receive {thing}',
  'subscription.stop': 'Stopped receiving {thing}',
  'subscription.test': 'Sent themselves a test of {thing}',
};

/** What a detail is called, where its own name does not say: by `subject.key`, or by key alone. */
export const LABELS: Record<string, string> = {
  viewId: 'Dashboard',
  viewTitle: 'Title',
  userGroups: 'Groups',
  isSupplier: 'For suppliers',
  locationId: 'Location',
  numeratorId: 'Numerator',
  denominatorId: 'Denominator',
  roles: 'Permissions',
  restrictions: 'Limited to',
  expiresAt: 'Expires',
  parts: 'Parts changed',
  fields: 'Changed',
  'apiToken.days': 'Days valid',
  into: 'Merged into',
  'dataSet.from': 'Status before',
  'dataSet.to': 'Status after',
  'dataSet.indicators': 'Meanings set for',
  'dataSet.by': 'Replaced by',
  'dataSet.rejected': 'Rows rejected',
  'dataSet.skipRejected': 'Without the rejected rows',
  'rawUpload.from': 'Status before',
  'rawUpload.to': 'Status after',
};
