// What the page's scripts lend each other.

declare function labDownload(address: string, isAfresh: boolean): Promise<Response>;
declare const labLanguage: { say(id: string): string; firstView(): Promise<string> };
